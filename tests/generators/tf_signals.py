"""Records the cases of TensorFlow's complex numbers, Fourier transforms, sound features and random numbers."""

from typing import Any

import numpy as np
import tensorflow as tf
from numpy import complex64, float32, int32, int64
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, counting, normal, raw

cases = Fixture("signals")
CLOSE = (1e-5, 1e-5)
FLOATS = (tf.float16, tf.bfloat16, tf.float32, tf.float64)


def parts(z: Any) -> list[Any]:
    return [ops.Real(input=z), ops.Imag(input=z)]


def complex_numbers() -> None:
    def measured(x: Any, y: Any) -> list[Any]:
        z = ops.Complex(real=x, imag=y)
        return [parts(ops.Conj(input=z)), ops.ComplexAbs(x=z), ops.Angle(input=z), tf.cast(z + 1, tf.float64)]

    cases.add("complex numbers", measured, Open(float32([[3], [-1], [0]])), float32([-4, 0, 3e30]))
    cases.add(
        "complex arithmetic",
        lambda x, y: parts(tf.complex(x, y) * tf.complex(y, x * 2) - 1j),
        normal(3),
        normal(3),
        tolerance=CLOSE,
    )
    z = complex64(normal(2, 3) + 1j * normal(2, 3))
    cases.add("ConjugateTranspose", lambda z: ops.ConjugateTranspose(x=z, perm=[1, 0]), z, declined="complex")


def transforms() -> None:
    x = normal(2, 3, 4)
    for suffix, lengths in (("", [3]), ("2D", [3, 4]), ("3D", [2, 2, 3])):

        def transformed(x: Any, suffix: str = suffix, lengths: list[int] = lengths) -> list[Any]:
            z = tf.complex(x, x[::-1])
            return [
                parts(getattr(ops, "FFT" + suffix)(input=z)),
                parts(getattr(ops, "IFFT" + suffix)(input=tf.cast(x, tf.complex64))),
                parts(getattr(ops, "RFFT" + suffix)(input=x, fft_length=lengths)),
                getattr(ops, "IRFFT" + suffix)(input=z, fft_length=lengths),
            ]

        cases.add(f"FFT{suffix}", transformed, Open(x, [0]), tolerance=CLOSE)
    cases.add("a short-time transform", lambda x: tf.abs(tf.signal.stft(x, 6, 4, 8)), Open(normal(15)), tolerance=CLOSE)
    cases.add("too short a signal", lambda x: ops.RFFT(input=x, fft_length=[4]), Open(normal(3)), error="needs 4")


def sound() -> None:
    def features(x: Any) -> list[Any]:
        power = ops.AudioSpectrogram(input=x, window_size=20, stride=9, magnitude_squared=True)
        return [
            ops.AudioSpectrogram(input=x, window_size=4, stride=30),
            power,
            ops.Mfcc(spectrogram=power, sample_rate=9000, filterbank_channel_count=5, dct_coefficient_count=3),
        ]

    cases.add("sound", features, Open(normal(40, 2), [0]), tolerance=CLOSE)


def seeded() -> None:
    seeds = {"seed": 87654321, "seed2": -7}
    for dtype in FLOATS:
        cases.add(
            f"seeded {dtype.name}",
            lambda shape, dtype=dtype: [
                op(shape=shape, dtype=dtype, **seeds) for op in (ops.RandomUniform, ops.RandomStandardNormal)
            ],
            int32([3, 3]),
            random=True,
        )
    cases.add(
        "seeded integers",
        lambda shape: [
            ops.RandomUniformInt(shape=shape, minval=int32(-5), maxval=int32(90), **seeds),
            ops.RandomUniformInt(shape=shape, minval=int64(3), maxval=int64(2**40), **seeds),
            ops.Multinomial(logits=float32([[0, 1, -np.inf, 2], [3, 3, 0, 3]]), num_samples=5, **seeds),
        ],
        int64([7]),
        random=True,
    )
    cases.add(
        "seeded without a counterpart",
        lambda x: [ops.RandomShuffle(value=x, **seeds), ops.TruncatedNormal(shape=[30], dtype=tf.float32, **seeds)],
        counting(9, 2),
        declined="no counterpart",
    )

    def called_twice(shape: Any) -> Any:
        draw = tf.function(lambda: ops.RandomUniform(shape=[4], dtype=tf.float32, **seeds), autograph=False)
        return tf.reshape(tf.equal(draw(), draw()), shape)

    cases.add("a seeded function called twice", called_twice, int32([2, 2]))

    def unseeded(shape: Any) -> list[Any]:
        x = ops.RandomUniform(shape=shape, dtype=tf.float16)
        return [tf.reduce_max(tf.abs(tf.floor(x))), tf.round(tf.reduce_mean(tf.cast(x, tf.float32)) * 10)]

    cases.add("without a seed", unseeded, int32([100, 100]))


def stateless() -> None:
    def first_version(seed: Any) -> list[Any]:
        kinds = (ops.StatelessRandomUniform, ops.StatelessRandomNormal, ops.StatelessTruncatedNormal)
        return [
            *(op(shape=[9], seed=seed, dtype=dtype) for op in kinds for dtype in (tf.float32, tf.float64)),
            ops.StatelessRandomUniformInt(shape=[5], seed=seed, minval=-3, maxval=4),
            ops.StatelessRandomUniformFullInt(shape=[5], seed=seed, dtype=tf.int64),
            ops.StatelessMultinomial(logits=normal(2, 4), num_samples=6, seed=seed),
            ops.StatelessRandomGetKeyCounterAlg(seed=seed),
        ]

    def second_version(seed: Any) -> list[Any]:
        key, counter = ops.StatelessRandomGetKeyCounter(seed=seed)
        state = {"key": key, "counter": counter, "alg": ops.StatelessRandomGetAlg()}
        kinds = (ops.StatelessRandomUniformV2, ops.StatelessRandomNormalV2, ops.StatelessTruncatedNormalV2)
        return [
            *(op(shape=[2, 3], **state) for op in kinds),
            ops.StatelessRandomUniformIntV2(shape=[5], **state, minval=int64(-3), maxval=int64(2**50)),
            ops.StatelessRandomUniformFullIntV2(shape=[5], **state, dtype=tf.uint32),
            ops.StatelessShuffle(value=tf.range(7), **state),
        ]

    cases.add("stateless", first_version, int64([-1, 2**40]), tolerance=(1e-6, 1e-7), declined="no counterpart")
    cases.add("stateless by key and counter", second_version, int32([-4, 2]), declined="no counterpart")


def complex_arithmetic() -> None:
    def computed(a: Any, b: Any) -> list[Any]:
        x, y = tf.complex(a, b), tf.complex(b[0], a[1])
        results = (x + y, x - y, x * y, x / y, (x * 1e30) / (y * 1e30), -x, tf.square(x), tf.exp(x), tf.math.log(x))
        return [(tf.math.real(z), tf.math.imag(z)) for z in results]

    cases.add("arithmetic by parts", computed, normal(2, 3), normal(2, 3), tolerance=(1e-6, 1e-6))

    def moved(a: Any, b: Any) -> list[Any]:
        z = tf.complex(a, b)
        results = (
            z[..., ::-2],
            tf.squeeze(tf.expand_dims(z, -1), -1),
            tf.reshape(tf.transpose(z), [-1]),
            tf.tile(tf.broadcast_to(z[:1], [2, 3]), [1, 2]),
            tf.where(a > 0, z, -z),
            tf.split(tf.concat([z, z], -1), 3, -1)[1],
            tf.gather(z, [2, 0], axis=-1),
            tf.pad(z, [[1, 0], [0, 2]]),
        )
        return [(tf.math.real(y), tf.math.imag(y), tf.shape(y)) for y in results]

    cases.add("complex numbers moved", moved, Open(float32([[1, -2, 3], [-4, 5, 6]]), [0]), float32([7, 8, 9]))
    cases.add("cosine transform", lambda x: tf.signal.dct(x, norm="ortho"), normal(2, 6), tolerance=(1e-6, 1e-6))


def beam_search() -> None:
    def decoded(x: Any, lengths: Any) -> list[Any]:
        options = ((1, 1, True), (3, 2, False), (50, 3, True))
        return [
            raw("CTCBeamSearchDecoder", [x, lengths], beam_width=w, top_paths=n, merge_repeated=m)
            for w, n, m in options
        ]

    cases.add("beam search", decoded, normal(12, 3, 4), int32([12, 2, 7]), declined="no counterpart")
    cases.add("beam search past the end", decoded, normal(2, 1, 4), int32([3]), error="cannot have 3 steps")


def dequantization() -> None:
    def dequantized(x: Any, dtype: Any) -> list[Any]:
        levels = tf.bitcast(x, dtype)
        return [
            [
                ops.Dequantize(input=levels, min_range=-1.3, max_range=2.0, mode=mode)
                for mode in ("MIN_COMBINED", "MIN_FIRST", "SCALED")
            ],
            ops.Dequantize(
                input=levels, min_range=[-3.0, -1], max_range=[1.0, 2], mode="SCALED", narrow_range=True, axis=0
            ),
        ]

    for dtype in (tf.quint8, tf.qint8, tf.qint16):
        x = int32([[0, 1, 100], [127, -128, -3]]).astype(dtype.name[1:])
        cases.add(f"Dequantize {dtype.name}", lambda x, dtype=dtype: dequantized(x, dtype), x, tolerance=(1e-6, 1e-6))


if __name__ == "__main__":
    for family in (
        complex_numbers,
        transforms,
        sound,
        seeded,
        stateless,
        complex_arithmetic,
        beam_search,
        dequantization,
    ):
        family()
    cases.write()
