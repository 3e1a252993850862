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


def old_zip(files, encoding):
    """One whose names are in this encoding, which it does not state."""
    names = [name.encode(encoding) for name in files]
    stand_ins = [str(number).rjust(len(name), "~") for number, name in enumerate(names)]
    archive = zipped(dict(zip(stand_ins, files.values(), strict=True)))
    for stand_in, name in zip(stand_ins, names, strict=True):
        archive = archive.replace(stand_in.encode(), name)
    return archive
