"""Records the cases of TensorFlow's string ops, lookup tables and parsers."""

from contextlib import chdir
from math import inf, nan
from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float32, int32, int64
from tensorflow import raw_ops as ops
from tf_recording import FOLDER, Fixture, Open, counting

cases = Fixture("text")
NO_COUNTERPART = "no counterpart"


def strings(*items: Any) -> Any:
    return np.array(items, object)


WORDS = strings([" Ab c\t", ""], ["Straße ΣΑΣ", "a,b,,é"])


def editing() -> None:
    def edited(x: Any) -> list[Any]:
        return [
            [op(input=x, encoding=encoding) for op in (ops.StringLower, ops.StringUpper) for encoding in ("", "utf-8")],
            [ops.StringLength(input=x, unit=unit) for unit in ("BYTE", "UTF8_CHAR")],
            ops.StringStrip(input=x),
            ops.StaticRegexReplace(input=x, pattern="([a-c])", rewrite=r"<\1>"),
            ops.RegexReplace(input=x, pattern="[[:punct:]]", rewrite="", replace_global=False),
            [ops.ReduceJoin(inputs=x, reduction_indices=axes, separator="|") for axes in ([0, 1], [1, 0], int32([]))],
            ops.ReduceJoin(inputs=x[:0], reduction_indices=-2, keep_dims=True),
        ]

    def portable(x: Any) -> list[Any]:
        matches = [ops.StaticRegexFullMatch(input=x, pattern=".*c."), ops.RegexFullMatch(input=x, pattern="a.*|")]
        return [matches, ops.StringJoin(inputs=[x, "+", x], separator=" "), ops.StringJoin(inputs=[x])]

    def parts(x: Any, first: Any) -> list[Any]:
        return [ops.Substr(input=x, pos=first, len=count, unit="UTF8_CHAR") for count in ([2, 0], [-1, 99])]

    cases.add("edits", edited, Open(WORDS), declined=NO_COUNTERPART)

    def by_segment(x: Any) -> list[Any]:
        return [tf.strings.unsorted_segment_join(x, ids, 3, "-") for ids in ([2, 2], [[0, 0], [2, 0]])]

    cases.add("UnsortedSegmentJoin", by_segment, Open(WORDS), declined=NO_COUNTERPART)
    cases.add("matches and joins", portable, Open(WORDS))
    cases.add("a bad pattern", lambda x: ops.RegexReplace(input=x, pattern="(", rewrite=""), WORDS, error="no regular")
    cases.add("Substr", parts, WORDS[1], int32([4, -1]), declined=NO_COUNTERPART)
    cases.add(
        "Substr of bytes", lambda x: [tf.strings.substr(x, 1, n) for n in (2, -1)], WORDS[1], declined=NO_COUNTERPART
    )
    cases.add("Substr out of range", parts, WORDS[0], int32([0, 1]), error="out of range")


def tokens() -> None:
    def split(x: Any) -> list[Any]:
        return [
            [ops.StringSplit(input=x, delimiter=", ", skip_empty=skip) for skip in (True, False)],
            ops.StringSplit(input=x[:2], delimiter=""),
            [ops.StringSplitV2(input=x, sep=sep, maxsplit=most) for sep in ("", ",") for most in (-1, 2)],
        ]

    def grams(x: Any) -> list[Any]:
        common = {"data": x, "data_splits": int64([0, 3, 3, 4]), "separator": " ", "left_pad": "<", "right_pad": ">"}
        return [
            ops.StringNGrams(**common, ngram_widths=widths, pad_width=pad, preserve_short_sequences=short)
            for widths, pad, short in (([1, 3], -1, False), ([2], 0, True), ([5], 1, True))
        ]

    def characters(x: Any) -> list[Any]:
        # The first byte of a character is no UTF-8 alone.
        broken = tf.strings.join([x, tf.strings.substr("é", 0, 1), "z"])
        splits, codes = ops.UnicodeDecode(input=broken, input_encoding="UTF-8", errors="ignore")
        return [
            ops.UnicodeDecodeWithOffsets(input=broken, input_encoding="UTF-8", replace_control_characters=True),
            ops.UnicodeEncode(input_values=codes, input_splits=splits, output_encoding="UTF-8"),
            ops.UnicodeEncode(input_values=[0xD800, 0x1F600, -1], input_splits=[0, 3], output_encoding="UTF-8"),
        ]

    cases.add("splits", split, Open(WORDS.flatten()), declined="within a character")
    lines = Open(strings("a b", "", " two  gaps ", "x,y,,"))
    cases.add("splits that ONNX has", lambda x: [ops.StringSplitV2(input=x, sep=gap) for gap in ("", ",")], lines)
    cases.add("a split of TensorFlow 1", lambda x: ops.StringSplit(input=x, delimiter=","), lines)
    cases.add("cases of ASCII", lambda x: [tf.strings.lower(x), tf.strings.upper(x)], Open(strings("Ab c", "", "Z9")))
    cases.add("StringNGrams", grams, strings("a", "b", "c", "d"), declined=NO_COUNTERPART)
    cases.add("characters", characters, WORDS, declined=NO_COUNTERPART)


def numbers() -> None:
    def written(x: Any, n: Any) -> list[Any]:
        formats: list[dict[str, Any]] = [
            {},
            {"scientific": True, "precision": 2},
            {"shortest": True, "width": 9, "fill": "0"},
        ]
        return [
            [ops.AsString(input=x, **more) for more in formats],
            [ops.AsString(input=n, width=4, fill=fill) for fill in ("", "0", "-", "+")],
            ops.AsString(input=n > 0),
        ]

    def formatted(x: Any) -> Any:
        text = tf.strings.format("{} and {}: {}", [x, counting(2, 2, 3, dtype=int32), ["a\n", "é"]], summarize=1)
        with tf.control_dependencies([ops.PrintV2(input="", end="")]):
            return [tf.identity(text), tf.strings.format("{}", x, summarize=-1)]

    reals = float32([0, -1.5, 1 / 3, 1e10, -inf, nan])
    cases.add("AsString", written, reals, int64([7, -12, 123456]), declined="how many digits")
    cases.add("integers as text", lambda n: [tf.as_string(n), tf.as_string(n > 0)], int64([7, -12, 2**62]))
    cases.add("StringFormat", formatted, reals, declined=NO_COUNTERPART)
    cases.add(
        "StringToNumber",
        lambda x, n: [tf.strings.to_number(x), tf.strings.to_number(x, tf.float64), tf.strings.to_number(n, tf.int64)],
        strings(" 1.5", "-2e3", "+.1", "inf", "1e60"),
        strings("-9007199254740993", " 12 "),
        declined=NO_COUNTERPART,
    )
    cases.add("no number", lambda x: tf.strings.to_number(x, tf.int32), strings("1.5"), error="is no int32")
    cases.add(
        "DecodeRaw",
        lambda x: [tf.io.decode_raw(x, tf.uint8), tf.io.decode_raw(x, tf.int16, little_endian=False)],
        strings("abcd", "1234"),
        declined=NO_COUNTERPART,
    )


def hashing() -> None:
    def buckets(x: Any) -> list[Any]:
        common = {"num_buckets": 2**62 + 1}
        return [
            ops.StringToHashBucket(string_tensor=x, **common),
            ops.StringToHashBucketFast(input=x, **common),
            ops.StringToHashBucketStrong(input=x, key=[3, -4], **common),
        ]

    def crossed(x: Any, dense: Any) -> list[Any]:
        sparse = tf.SparseTensor([[0, 0], [0, 1], [2, 0]], x, [3, 2])
        common = {"indices": [sparse.indices], "values": [x], "shapes": [sparse.dense_shape]}
        return [
            ops.SparseCross(
                **common,
                dense_inputs=[dense],
                hashed_output=True,
                num_buckets=1000,
                hash_key=77,
                out_type=tf.int64,
                internal_type=tf.int64,
            ),
            ops.SparseCross(
                **common,
                dense_inputs=[tf.as_string(dense)],
                hashed_output=False,
                num_buckets=0,
                hash_key=0,
                out_type=tf.string,
                internal_type=tf.string,
            ),
        ]

    texts = strings(*(("né" * 40)[:length] for length in (0, 1, 5, 11, 16, 30, 80)))
    cases.add("hash buckets", buckets, texts, declined="cannot hash")
    cases.add("one bucket", lambda x: tf.strings.to_hash_bucket_fast(x, 1), Open(texts))
    cases.add("SparseCross", crossed, strings("a", "b", "c"), counting(3, 2, dtype=int64), declined=NO_COUNTERPART)


def after(step: Any, then: Any) -> Any:
    with tf.control_dependencies(tf.nest.flatten(step)):
        return then()


def tables() -> None:
    keys, wanted = strings("b", "a", "c", "a"), strings(["a", "z"], ["c", ""])
    for version in ("", "V2"):

        def op(name: str, version: str = version) -> Any:
            return getattr(ops, name + version)

        def fixed(x: Any, values: Any = (5, 6, 7, 6), op: Any = op) -> Any:
            table = op("HashTable")(key_dtype=tf.string, value_dtype=tf.int64)
            filled = op("InitializeTable")(table_handle=table, keys=keys, values=int64(values))
            return after(filled, lambda: op("LookupTableFind")(table_handle=table, keys=x, default_value=int64(-1)))

        def from_file(x: Any, op: Any = op) -> list[Any]:
            results = []
            for columns, dtype, default in (((0, -1), tf.int64, int64(-1)), ((0, 1), tf.float32, 0.0)):
                table = op("HashTable")(key_dtype=tf.string, value_dtype=dtype)
                filled = op("InitializeTableFromTextFile")(
                    table_handle=table,
                    filename="vocabulary.txt",
                    key_index=columns[0],
                    value_index=columns[1],
                    offset=10,
                )
                with tf.control_dependencies([filled]):
                    results.append(op("LookupTableFind")(table_handle=table, keys=x, default_value=default))
            return results

        def changed(x: Any, op: Any = op, version: str = version) -> list[Any]:
            common = {"key_dtype": tf.int64, "value_dtype": tf.float32}
            results = []
            for table, shape in (
                (op("MutableHashTable")(**common), []),
                (op("MutableHashTableOfTensors")(**common, value_shape=[2]), [2]),
                (
                    ops.MutableDenseHashTableV2(
                        empty_key=int64(-1), deleted_key=int64(-2), value_dtype=tf.float32, initial_num_buckets=8
                    ),
                    [],
                ),
            )[: 3 if version else 2]:
                values = counting(3, *shape, dtype=float32)
                with tf.control_dependencies([op("LookupTableInsert")(table_handle=table, keys=x, values=values)]):
                    found = op("LookupTableFind")(table_handle=table, keys=x + 1, default_value=values[0] - 9)
                    results += [found, op("LookupTableSize")(table_handle=table)]
            return results

        def exported(x: Any, op: Any = op) -> Any:
            table = op("MutableHashTable")(key_dtype=tf.int64, value_dtype=tf.string)
            step = op("LookupTableImport")(table_handle=table, keys=x, values=["x", "y"][: x.shape[0]])
            if x.shape[0] > 1:
                step = after(step, lambda: ops.LookupTableRemoveV2(table_handle=table, keys=x[:1]))
            return after(step, lambda: op("LookupTableExport")(table_handle=table, Tkeys=tf.int64, Tvalues=tf.string))

        cases.add(f"HashTable{version}", fixed, Open(wanted))
        with chdir(FOLDER):
            cases.add(f"a vocabulary{version}", from_file, wanted, folder="tests/data/tf")
        cases.add(f"mutable tables{version}", changed, int64([4, 3, 4]), declined="table")
        cases.add(f"an export{version}", exported, int64([8, 1] if version else [8]), declined="table")
    cases.add("a key with two values", lambda x: fixed(x, (1, 2, 3, 4)), wanted, error="two different values")
    cases.add(
        "a table that is not initialised",
        lambda x: ops.LookupTableFindV2(
            table_handle=ops.HashTableV2(key_dtype=tf.string, value_dtype=tf.int64), keys=x, default_value=int64(0)
        ),
        wanted,
        error="before it is initialised",
    )


def record(**features: Any) -> bytes:
    example = tf.train.Example()
    for name, values in features.items():
        feature = example.features.feature[name]
        lists = {bytes: feature.bytes_list, float: feature.float_list, int: feature.int64_list}
        lists[type(values[0])].value.extend(values)
    return bytes(example.SerializeToString(deterministic=True))


def old_dense_table() -> None:
    def found(x: Any, table: Any, insert: Any, find: Any) -> Any:
        with tf.control_dependencies([insert(table_handle=table, keys=x, values=x * 10)]):
            return find(table_handle=table, keys=x + 1, default_value=int64(-9))

    kind = {"empty_key": int64(-1), "value_dtype": tf.int64, "initial_num_buckets": 8}
    cases.add(
        "MutableDenseHashTable",
        lambda x: found(x, ops.MutableDenseHashTable(**kind), ops.LookupTableInsert, ops.LookupTableFind),
        int64([1, 2]),
        like=lambda x: found(
            x,
            ops.MutableDenseHashTableV2(**kind, deleted_key=int64(-2)),
            ops.LookupTableInsertV2,
            ops.LookupTableFindV2,
        ),
        declined="MutableDenseHashTable",
    )


def examples() -> None:
    records = [record(size=[1.5, -2.0], tags=[b"a", b"b"], ids=[-1, 2**40, 3]), record(ids=[7]), b""]

    def parsed(serialized: Any, size: Any = (0.0, 9.0)) -> list[Any]:
        features = {
            "size": tf.io.FixedLenFeature([2], tf.float32, size),
            "tags": tf.io.VarLenFeature(tf.string),
            "ids": tf.io.FixedLenSequenceFeature([], tf.int64, True, -5),
        }
        ragged = tf.io.parse_example(serialized, {"ids": tf.io.RaggedFeature(tf.int64)})
        return list(tf.nest.flatten([tf.io.parse_example(serialized, features), ragged], expand_composites=True))

    def first_version(x: Any) -> Any:
        return ops.ParseExample(
            serialized=tf.strings.join([records, x]),
            names=tf.constant([], tf.string),
            sparse_keys=["ids"],
            dense_keys=["size"],
            dense_defaults=[[[0.0], [9.0]]],
            sparse_types=[tf.int64],
            dense_shapes=[[2, 1]],
        )

    # The records are constants, since the fixtures hold only UTF-8; the fed suffix keeps them from being folded.
    nothing = np.array("", object)
    cases.add("ParseExample", first_version, nothing, declined=NO_COUNTERPART)
    cases.add("ParseExampleV2", lambda x: parsed(records + x), nothing, declined=NO_COUNTERPART)
    cases.add("one record", lambda x: parsed(records[0] + x), nothing, declined=NO_COUNTERPART)
    cases.add("a missing feature", lambda x: parsed(records + x, None), nothing, error="“size”")
    cases.add("no record", parsed, strings("\n\x05a"), error="tf.Example")


if __name__ == "__main__":
    (FOLDER / "vocabulary.txt").write_text("c\t0.5\nb\t-1\na\t2e3\n", encoding="utf-8")
    for family in (editing, tokens, numbers, hashing, tables, old_dense_table, examples):
        family()
    cases.write()
