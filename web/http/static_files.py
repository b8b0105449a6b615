"""The built files, each in the compressed form that the build made for this browser."""

from flask import Response, request, send_from_directory

from web.config import assets

_SUFFIXES = {"br": ".br", "gzip": ".gz"}
# Windows' registry can call any of these plain text, which browsers refuse to use.
_COMPRESSED = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def send_static(filename: str) -> Response:
    kind = _COMPRESSED.get(filename.rpartition(".")[2])
    encoding = request.accept_encodings.best_match(_SUFFIXES) if kind else None
    response = send_from_directory(
        assets.STATIC,
        filename + _SUFFIXES.get(encoding or "", ""),
        mimetype=kind,
        download_name=filename.rpartition("/")[2],
    )
    if encoding:
        response.content_encoding = encoding
    return response
