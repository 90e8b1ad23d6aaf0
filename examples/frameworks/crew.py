"""A CrewAI crew whose agents come from Habitus.

habitus render examples/team.yaml --format crewai --out examples/frameworks/config
python examples/frameworks/crew.py "a cache for search results"

CrewAI chooses its model from MODEL, OPENAI_BASE_URL and OPENAI_API_KEY.
"""

import sys

from crewai import Agent, Crew, Task
from crewai.project import CrewBase, agent, crew


@CrewBase
class DesignCrew:
    agents_config = "config/agents.yaml"
    tasks_config = None

    @agent
    def architect(self):
        return Agent(config=self.agents_config["architect"])

    @crew
    def crew(self):
        task = Task(
            description="Name the main risk in building {topic}.",
            expected_output="One sentence.",
            agent=self.architect(),
        )
        return Crew(agents=self.agents, tasks=[task])


if __name__ == "__main__":
    print(DesignCrew().crew().kickoff(inputs={"topic": sys.argv[1]}))
