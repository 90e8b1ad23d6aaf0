"""Fetching a card from the URL that a user gave, within limits on size and time."""

from __future__ import annotations

import asyncio
import concurrent.futures
import threading
from urllib.parse import urlsplit

import httpx

from habitus import HabitusError, Problem

# Where A2A 1.0 and 0.3 servers keep the card, then where older ones did.
_WELL_KNOWN = ("/.well-known/agent-card.json", "/.well-known/agent.json")
_MAX_REDIRECTS = 3


class _Refusal(HabitusError):
    """The server answered with an error's status."""


def shown(url: str) -> str:
    """Return a URL without the parts that may hold a secret."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0].partition('#')[0]}"


def fetch(url: str, timeout: float, max_bytes: int) -> str:
    """Return the card at a server's address, or at the card's own. `timeout` covers it all."""
    result: concurrent.futures.Future[bytes] = concurrent.futures.Future()

    async def work() -> None:
        try:
            async with asyncio.timeout(timeout):
                result.set_result(await _card(url, max_bytes))
        except Exception as error:
            result.set_exception(error)

    # A socket's own timeout starts afresh with each byte, so a trickle would never end. The
    # thread lets this run beside a caller's event loop, and a name lookup that hangs be left.
    threading.Thread(target=lambda: asyncio.run(work()), daemon=True).start()
    try:
        return result.result(timeout).decode("utf-8-sig")
    except TimeoutError:
        fault = f"no card arrived within the limit of {timeout:g} s."
    except UnicodeDecodeError:
        fault = "the answer is not UTF-8, so it is no agent card."
    except HabitusError as error:
        fault = str(error)
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError):
        fault = "this is no URL of the form https://HOST[:PORT][/PATH]."
    except (httpx.HTTPError, OSError, ImportError) as error:  # A SOCKS proxy needs a library.
        cause = str(error).rstrip(".") or type(error).__name__
        fault = f"can't fetch the card: {cause}. Check the URL, and that the agent is running."
    raise HabitusError(Problem(file=shown(url), message=fault))


async def _card(url: str, max_bytes: int) -> bytes:
    parts = urlsplit(url)
    if not parts.hostname or parts.port == 0:  # Reading the port checks its range.
        raise ValueError
    path = parts.path.rstrip("/")
    under = [parts._replace(path=path + end).geturl() for end in _WELL_KNOWN]
    at_root = [parts._replace(path=end).geturl() for end in _WELL_KNOWN]
    # The root comes last, since on a server with many agents its card is another's.
    places = [url] if parts.path.endswith(".json") else [*under, url, *at_root]
    # Uncompressed, so that the limit on size holds for what is parsed.
    headers = {"Accept": "application/json", "Accept-Encoding": "identity"}
    refusal, other_answer = None, None
    async with httpx.AsyncClient(headers=headers, timeout=None) as client:
        for place in dict.fromkeys(places):
            try:
                body = await _get(client, place, max_bytes)
            except _Refusal as error:  # Many a server answers so at any path that it lacks.
                refusal = refusal or error
                continue
            if body is not None and _looks_like_card(body):
                return body
            other_answer = body if other_answer is None else other_answer
    if other_answer is not None:
        return other_answer  # Reading it will say what is wrong.
    guessed = f", nor at {_WELL_KNOWN[0]}" if places[1:] else ""
    raise refusal or HabitusError(f"there is no card here{guessed}.")


def _looks_like_card(body: bytes) -> bool:
    """An agent's endpoint may answer a GET with a page or a JSON-RPC error."""
    return body.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] in (b"{", b"[") and b'"capabilities"' in body


async def _get(client: httpx.AsyncClient, url: str, max_bytes: int) -> bytes | None:
    request = client.build_request("GET", url)
    for _ in range(_MAX_REDIRECTS + 1):
        response = await client.send(request, stream=True)
        try:
            if (onward := response.next_request) is None:
                return await _body(response, max_bytes)
        finally:
            await response.aclose()
        if (onward.url.scheme, onward.url.netloc) != (request.url.scheme, request.url.netloc):
            raise HabitusError(
                f"the server redirects to {shown(str(onward.url))}, which is another one. "
                "If you trust it, give that URL."
            )
        request = onward
    raise HabitusError(f"the server redirects more than {_MAX_REDIRECTS} times.")


async def _body(response: httpx.Response, max_bytes: int) -> bytes | None:
    if response.status_code in (404, 405):
        return None
    if not response.is_success:
        status = response.status_code
        raise _Refusal(f"the server answers {status} {httpx.codes.get_reason_phrase(status)}.")
    if response.headers.get("Content-Encoding", "identity").lower() != "identity":
        raise HabitusError("the server compresses the card unasked. Save it, and give the file.")
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        if len(body) > max_bytes:
            raise HabitusError(f"the card is over the limit of {max_bytes:,} bytes.")
    return bytes(body)
