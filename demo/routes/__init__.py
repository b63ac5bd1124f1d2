"""The routes behind the workbenches. A host's own events take too long for a frame."""

from mimetypes import add_type
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect
from starlette.routing import Mount

from gan_core import FacadeModel, InputError

from ..studio import Studio
from ..wire import MAX_BODY
from .digits import digit_routes
from .facades import facade_routes
from .pictures import picture_routes
from .replies import refuse, refuse_malformed

STATIC = Path(__file__).resolve().parents[1] / "static"


class FreshFiles(StaticFiles):
    """Browsers must ask whether a file has changed, or they would mix old modules with new."""

    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response


def studio_routes(studio: Studio, *more: APIRouter) -> list[Mount]:
    api = FastAPI(openapi_url=None, max_body_size=MAX_BODY)
    pix2pix = studio.pix2pix
    drawing = (
        facade_routes(pix2pix) if isinstance(pix2pix, FacadeModel) else picture_routes(pix2pix)
    )
    for router in (drawing, digit_routes(studio.dcgan), *more):
        api.include_router(router)
    api.exception_handler(InputError)(refuse)
    api.exception_handler(ClientDisconnect)(refuse)  # a tab was closed in the middle of a drag
    api.exception_handler(RequestValidationError)(refuse_malformed)
    add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers will not import
    api.mount("/static", FreshFiles(directory=STATIC))
    return [Mount("/studio", api)]
