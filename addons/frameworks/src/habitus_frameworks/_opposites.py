def opposed_lines(prose, agent, text, file):
    return []
