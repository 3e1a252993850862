"""Arrange an answer's files as students hand them in."""

import io
import zipfile


def inside(folder, files):
    return {f"{folder}/{name}" if folder else name: content for name, content in files.items()}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()
