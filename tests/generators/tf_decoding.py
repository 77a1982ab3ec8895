"""Records the cases of TensorFlow's decoders. The fixtures hold only UTF-8, so a file is fed in Base64."""

import base64
import io
import wave
from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float32, float64, int32, int64, uint8, uint16
from PIL import Image
from tensorflow import raw_ops as ops
from tf_recording import Expectation, Fixture, Open, random

cases = Fixture("decoding")
EXACT: Expectation = {"declined": "no counterpart", "tolerance": (0, 0)}


def sent(contents: bytes) -> Any:
    return np.array(base64.urlsafe_b64encode(contents), object)


def received(text: Any) -> Any:
    return ops.DecodeBase64(input=text)


def saved(picture: Any, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def noise(*shape: int) -> Any:
    return Image.fromarray(random.integers(0, 256, shape, uint8))


def jpeg() -> None:
    def decoded(x: Any) -> list[Any]:
        file = received(x)
        return [
            [ops.DecodeJpeg(contents=file, channels=channels) for channels in (0, 1, 3)],
            [ops.DecodeJpeg(contents=file, ratio=ratio) for ratio in (2, 4, 8)],
            ops.DecodeJpeg(contents=file, fancy_upscaling=False),
            ops.DecodeJpeg(contents=file, dct_method="INTEGER_ACCURATE"),
            ops.DecodePng(contents=file),
            [ops.DecodeImage(contents=file, channels=1, dtype=dtype) for dtype in (tf.uint16, tf.float32)],
        ]

    whole = saved(noise(9, 18, 3), "JPEG")
    cases.add("JPEG", decoded, sent(whole), **EXACT)
    cases.add("progressive", decoded, sent(saved(noise(3, 9, 3), "JPEG", progressive=True, subsampling=0)), **EXACT)
    cases.add("grey JPEG", decoded, sent(saved(noise(3, 9), "JPEG")), **EXACT)
    cases.add("half a JPEG", decoded, sent(whole[:-40]), error="cannot be decoded as JPEG")
    cases.add("no picture", decoded, sent(b"42"), error="no JPEG or PNG")


def png() -> None:
    def decoded(x: Any) -> list[Any]:
        file = received(x)
        types = (tf.uint8, tf.uint16)
        return [
            [ops.DecodePng(contents=file, channels=count, dtype=dtype) for count in (0, 1, 3, 4) for dtype in types],
            ops.DecodeJpeg(contents=file, channels=3),
            ops.DecodeImage(contents=file, dtype=tf.float32),
        ]

    palette = noise(2, 3, 3).quantize(4)
    files = {
        "RGB": saved(noise(2, 3, 3), "PNG"),
        "RGBA": saved(noise(2, 3, 4), "PNG"),
        "grey": saved(noise(2, 3), "PNG"),
        "grey and alpha": saved(noise(2, 3, 2), "PNG"),
        "one bit": saved(noise(2, 3).convert("1"), "PNG"),
        "a palette": saved(palette, "PNG"),
        "a clear colour": saved(palette, "PNG", transparency=1),
        "16 bits": tf.io.encode_png(random.integers(0, 65536, (2, 3, 3), uint16)).numpy(),
    }
    for name, file in files.items():
        cases.add(f"PNG of {name}", decoded, sent(file), **EXACT)
    cases.add("half a PNG", decoded, sent(files["RGB"][:50]), error="cannot be decoded as PNG")


def sound() -> None:
    def recorded(width: int) -> bytes:
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((2, width, 22050, 0, "NONE", ""))
            writer.writeframes(random.bytes(20))
        return file.getvalue()

    def decoded(x: Any) -> list[Any]:
        sizes = ((-1, -1), (1, 3), (3, 7))
        return [tuple(ops.DecodeWav(contents=received(x), desired_channels=c, desired_samples=s)) for c, s in sizes]

    plain = recorded(2)
    cases.add("WAV", decoded, sent(plain), **EXACT)
    cases.add("WAV with notes", decoded, sent(plain[:36] + b"LIST\4\0\0\0INFO" + plain[36:]), **EXACT)
    cases.add("WAV of 8 bits", decoded, sent(recorded(1)), error="16-bit PCM")
    cases.add("half a WAV", decoded, sent(plain[:-3]), error="16-bit PCM")


def base_64() -> None:
    def there_and_back(x: Any) -> list[Any]:
        texts = [ops.EncodeBase64(input=x, pad=pad) for pad in (False, True)]
        return [texts, [received(text) for text in texts]]

    cases.add("Base64", there_and_back, Open(np.array([["", "a", "ab"], ["???", ">>>", "é"]], object)), **EXACT)
    for text in ("Pz8/", "YW Jj", "YWJjZ", "YQ="):
        cases.add(f"no Base64: {text}", received, np.array(text, object), error="web-safe")


def csv() -> None:
    def add(name: str, records: list[Any], defaults: list[Any], error: str = "", **attributes: Any) -> None:
        demands: Expectation = {"error": error} if error else EXACT

        def decoded(x: Any) -> Any:
            return ops.DecodeCSV(records=x, record_defaults=defaults, **attributes)

        cases.add(f"CSV {name}", decoded, Open(np.array(records, object)), **demands)

    every_type = [int32([7]), int64([]), float32([0.1]), float64(0.1), ["none"]]
    add("of every type", [["1, 2,3e2,-inf,a b"], [',-5,,,"x,""y""\n"'], ['"3",4,NA,5,']], every_type, na_value="NA")
    add("without quotes", ['"a;b"', "\n;"], [["x"], ["y"]], field_delim=";", use_quote_delim=False)
    add("of some columns", ["a,1,b,2", 'a,3,b,4,un"read', ",,,"], [[0], [9]], select_cols=[1, 3])
    add("of no records", [], [[0]])
    add("with too many fields", ["1,2"], [[0]], "has 2 fields")
    add("without a default", ["1,"], [[0], int32([])], "no default")
    add("with a stray quote", ['a"b'], [[""]], "holds a quote")
    add("with an open quote", ['"a""'], [[""]], "does not end")
    add("with no number", ["1.5"], [[0]], "is no int32")


if __name__ == "__main__":
    for family in (jpeg, png, sound, base_64, csv):
        family()
    cases.write()
