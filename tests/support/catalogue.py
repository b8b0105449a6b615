from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from tests.support.server import ROOT


def messages_in_use():
    sources = {"web": [("**.py", "python")], "templates": [("**.html", "jinja2.ext:babel_extract")]}
    options = {"**.html": {"silent": "false"}}
    keywords = {**DEFAULT_KEYWORDS, "Counted": (1, 2)}
    found = (
        each
        for folder, ways in sources.items()
        for each in extract_from_dir(ROOT / folder, ways, options, keywords)
    )
    return list(dict.fromkeys(message for _file, _line, message, *_rest in found))


def korean():
    with (ROOT / "web/text/locale/ko.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]
