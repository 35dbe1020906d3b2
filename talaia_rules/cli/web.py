"""`talaia-rules web`."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click

from talaia_rules.cli.flags import components_flag, house_flag
from talaia_rules.core.game import House
from talaia_rules.web.page import Offer


@click.command("web")
@click.argument("names", metavar="[GAME]...", nargs=-1)
@components_flag
@house_flag
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen here; 0 is any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(
    names: tuple[str, ...], components: Path | None, house: House | None, port: int | None, no_browser: bool
) -> int:
    """Ask, play, step through records and read the rules in a browser, until Ctrl-C.

    Only this computer can reach the page. There are no accounts and no remote players. With no GAME, every
    game is offered, or the one that --house or --components is for.
    """
    from talaia_rules.web.server import Server

    server = Server(Offer.of(names, house, components), port)
    click.echo(server.address)
    click.echo("Open this address in a browser on this computer. Ctrl-C stops the server.", err=True)
    if not no_browser:
        # With some browsers, `open` returns only when they are closed.
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
    return 0
