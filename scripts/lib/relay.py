"""Starts rust-nostr's relay on loopback, and prints its address once it listens."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main(port: int, events_a_minute: int) -> None:
    limit = RateLimit(max_reqs=500, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print(f"ws://127.0.0.1:{port}", flush=True)
    await asyncio.Event().wait()


try:
    asyncio.run(main(int(sys.argv[1]), int(sys.argv[2])))
except KeyboardInterrupt:
    pass
