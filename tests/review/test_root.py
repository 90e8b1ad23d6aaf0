import pytest

OUTSIDE = ["../secret.md", "{outside}", "link.md", "up/secret.md", "../root-two/a.md", "../none.md"]


@pytest.fixture
def secret(root, write):
    file = write("secret.md", "Secret")
    write("root-two/a.md", "Beside the root, with its name as a prefix")
    (root / "link.md").symlink_to(file)
    (root / "up").symlink_to(root.parent)
    (root / "loop").symlink_to("loop")
    (root / "alias.md").symlink_to("spec.md")
    return file


@pytest.mark.parametrize("path", OUTSIDE)
def test_no_tool_takes_a_path_outside_the_root(mcp, reviews, secret, path):
    path = path.format(outside=secret)
    for tool, arguments in (
        ("start_debate", {"specPath": path}),
        ("start_debate", {"specPath": "spec.md", "documents": [path]}),
        ("start_review_pipeline", {"specPath": path}),
        ("get_reviewer_instructions", {"agentId": "content", "resourcePath": path}),
    ):
        assert "outside the root" in mcp.refusal(tool, **arguments)
    with pytest.raises(Exception, match="outside the root"):
        mcp.portal.call(mcp.client.get_prompt, "content", {"resourcePath": path})
    assert reviews.debates() == []


@pytest.mark.parametrize("path", ["none.md", ".", "", "a\0b", "x" * 5000, "loop/../link.md"])
def test_what_is_no_document_is_refused_with_a_reason(mcp, secret, path):
    refusal = mcp.refusal("start_debate", specPath=path)
    assert "the root" in refusal or "the path" in refusal


def test_absolute_paths_and_links_that_stay_inside_are_taken(reviews, root, secret):
    debate = reviews.start_debate("alias.md", documents=[str(root / "spec.md")])
    assert debate.documents == (str(root / "spec.md"),)
