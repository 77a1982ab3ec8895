"""Records the cases of ai.onnx.ml. Needs scikit-learn, XGBoost, LightGBM, skl2onnx and onnxmltools as well."""

from math import nan
from typing import Any

import lightgbm
import numpy as np
import onnxmltools
import skl2onnx
import xgboost
from numpy import float32, float64, int32, int64
from onnx import numpy_helper
from onnx_recording import Fixture, parse, runtime, single_node
from onnxmltools.convert.common.data_types import FloatTensorType
from sklearn import ensemble, impute, linear_model, neighbors, pipeline, preprocessing, svm, tree

random = np.random.default_rng(1)
cases = Fixture("ml")
CLOSE = (1e-4, 1e-5)
TRAINING = random.normal(size=(18, 3)).astype(float32)
SAMPLES = random.normal(size=(6, 3)).astype(float32)
AMOUNTS = TRAINING @ [1, -2, 0.5] + random.normal(size=18)
CLASSES = {"two": (AMOUNTS > 0).astype(int64), "three": np.digitize(AMOUNTS, [-1, 1])}


def scikit(name: str, estimator: Any, targets: Any = None, samples: Any = SAMPLES) -> None:
    model = skl2onnx.to_onnx(estimator.fit(TRAINING, targets), samples, target_opset={"": 17, "ai.onnx.ml": 3})
    model.graph.name = name
    cases.model(name, model, {"X": samples}, tolerance=CLOSE)


def classifiers() -> None:
    few = {"n_estimators": 2, "max_depth": 2, "random_state": 0}
    for count, targets in CLASSES.items():
        for name, estimator in {
            "random forest": ensemble.RandomForestClassifier(**few),
            "gradient boosting": ensemble.GradientBoostingClassifier(**few),
            "logistic regression": linear_model.LogisticRegression(),
            "linear SVC": svm.LinearSVC(random_state=0),
            "SVC": svm.SVC(kernel="poly", coef0=1),
            "SVC with probabilities": svm.SVC(probability=True, random_state=0),
        }.items():
            scikit(f"{name} of {count} classes", estimator, targets)
    scikit("tree with named classes", tree.DecisionTreeClassifier(max_depth=2), np.array(["no", "yes"])[CLASSES["two"]])
    scikit("nearest neighbours", neighbors.KNeighborsClassifier(3), CLASSES["three"])


def regressors() -> None:
    both = np.stack([AMOUNTS, AMOUNTS**2], 1)
    scikit("forest of two targets", ensemble.ExtraTreesRegressor(2, max_depth=2, random_state=0), both)
    scikit("boosted regressor", ensemble.GradientBoostingRegressor(n_estimators=2, random_state=0), AMOUNTS)
    scikit("ridge of two targets", linear_model.Ridge(), both)
    for kernel in ("linear", "sigmoid"):
        scikit(f"{kernel} SVR", svm.SVR(kernel=kernel), AMOUNTS)
    scikit("one-class SVM", svm.OneClassSVM())
    for norm in ("l1", "l2"):
        steps = impute.SimpleImputer(), preprocessing.StandardScaler(), preprocessing.Normalizer(norm)
        scikit(f"{norm} pipeline", pipeline.make_pipeline(*steps), samples=np.where(SAMPLES > 1, nan, SAMPLES))


def boosters() -> None:
    samples = np.where(SAMPLES > 1, float32(nan), SAMPLES)
    few = {"n_estimators": 2, "max_depth": 2, "n_jobs": 1}
    small = few | {"min_child_samples": 2, "verbose": -1}
    for task, targets in (CLASSES | {"amounts": AMOUNTS}).items():
        kind = "Regressor" if task == "amounts" else "Classifier"
        for name, estimator, convert in (
            ("XGBoost", getattr(xgboost, f"XGB{kind}")(**few), onnxmltools.convert_xgboost),
            ("LightGBM", getattr(lightgbm, f"LGBM{kind}")(**small), onnxmltools.convert_lightgbm),
        ):
            model = convert(estimator.fit(TRAINING, targets), name, [("X", FloatTensorType([None, 3]))])
            cases.model(f"{name} {task}", model, {"X": samples}, tolerance=CLOSE)


def single(name: str, op: str, inputs: list[Any], attributes: dict[str, Any], opset: int = 3, **demands: Any) -> None:
    cases.op(name, f"ai.onnx.ml::{op}", inputs, attributes, opset, **demands)


def trees() -> None:
    x = np.array([[0, 1], [1, 2], [2, nan], [nan, 3], [1, 5]])
    indexed = {
        "n_targets": 2,
        "tree_roots": [0, 2, 3],
        "nodes_featureids": [0, 1, 0, 0],
        "nodes_splits": numpy_helper.from_array(float64([1, 0, 1, 1])),
        "nodes_missing_value_tracks_true": [0, 0, 1, 0],
        "nodes_truenodeids": [0, 1, 3, 1],
        "nodes_trueleafs": [1, 1, 1, 1],
        "nodes_falsenodeids": [1, 2, 0, 2],
        "nodes_falseleafs": [0, 1, 1, 1],
        "leaf_targetids": [0, 1, 0, 1],
        "leaf_weights": numpy_helper.from_array(float64([0.1, 0.2, 0.3, 0.4])),
        "membership_values": numpy_helper.from_array(float64([2, 3, nan])),
    }
    for aggregate, transform, test in ((0, 0, 0), (1, 0, 1), (2, 0, 2), (3, 3, 3), (1, 0, 4), (1, 0, 5)):
        modes = numpy_helper.from_array(np.uint8([test, 6, 1, test]))
        chosen = {"aggregate_function": aggregate, "post_transform": transform, "nodes_modes": modes}
        single(f"test {test}", "TreeEnsemble", [x], indexed | chosen, 5, tolerance=CLOSE)
    # ONNX Runtime 1.24 swaps the numbers that the standard gives these two transforms.
    powers = np.exp(runtime(*single_node("ai.onnx.ml::TreeEnsemble", [x], indexed | chosen, 5))[0])
    for transform, result in ((1, powers / powers.sum(1, keepdims=True)), (2, powers / (1 + powers))):
        attributes = indexed | chosen | {"post_transform": transform}
        single(f"transform {transform}", "TreeEnsemble", [x], attributes, 5, expected=[result], tolerance=CLOSE)
    looping = {"nodes_falsenodeids": [0, 2, 0, 2]}
    single("a cycle", "TreeEnsemble", [x], indexed | chosen | looping, 5, error="form a cycle")
    single("too few features", "TreeEnsemble", [x[:, :1]], indexed | chosen, 5, error="nodes_featureids")


def preprocessors() -> None:
    words = np.array([["a", "é"], ["?", "a"]], object)
    plane = {"coefficients": [0.1, -0.1, 0.05], "intercepts": [0.5]}
    single("probit", "LinearRegressor", [SAMPLES], plane | {"post_transform": "PROBIT"}, tolerance=(1e-3, 1e-3))
    single(
        "one plane", "LinearClassifier", [SAMPLES * 9], plane | {"classlabels_ints": [3, 4]}, outputs=2, tolerance=CLOSE
    )
    single("too few coefficients", "LinearRegressor", [SAMPLES[:, :2]], plane, error="must have 2 entries")
    single("max", "Normalizer", [float32([[1, -4, 2], [0, 0, 0]])], {"norm": "MAX"})
    single("integers", "Scaler", [int64([[1, 2]])], {"offset": [0.5], "scale": [3.0]})
    single(
        "integers", "Imputer", [int64([[1, 7], [7, 2]])], {"replaced_value_int64": 7, "imputed_value_int64s": [0, 9]}
    )
    single("threshold", "Binarizer", [SAMPLES], {"threshold": 0.3})
    single("a vector", "ArrayFeatureExtractor", [words[0], int64([[1, 0], [1, 1]])], {})
    single("outside", "ArrayFeatureExtractor", [SAMPLES, int64([-1])], {}, error="no feature -1")
    single("cut and filled", "FeatureVectorizer", [SAMPLES, SAMPLES], {"inputdimensions": [2, 4]})

    categories = {"cats_strings": ["a", "é"], "cats_int64s": [5, 6]}
    for x in (words, int64([6, 0])):
        single(f"from {x.dtype}", "CategoryMapper", [x], categories)
        single(f"from {x.dtype}", "LabelEncoder", [x], {"classes_strings": ["é", "a"]}, 1)
    single(
        "NaN", "LabelEncoder", [float32([nan, -0.0, 1])], {"keys_floats": [0.0, nan], "values_strings": ["0", "?"]}, 4
    )
    single("strings", "OneHotEncoder", [words], {"cats_strings": ["é", "a"]})
    single("floats", "OneHotEncoder", [float32([2, 1])], {"cats_int64s": [1, 2]})
    single(
        "unknown", "OneHotEncoder", [int32([3])], {"cats_int64s": [1, 2], "zeros": 0}, error="none of the categories"
    )

    for name, node in {
        "DictVectorizer": "DictVectorizer<int64_vocabulary = [3, 9, 0]>",
        "CastMap dense": 'CastMap<cast_to = "TO_INT64">',
        "CastMap sparse": 'CastMap<map_form = "SPARSE", max_map = 5>',
    }.items():
        cases.model(
            name, parse(f"(map(int64, float) m) => (y) {{ y = ai.onnx.ml.{node}(m) }}"), {"m": {3: 1.5, 0: -2.0}}
        )


if __name__ == "__main__":
    for family in (classifiers, regressors, boosters, trees, preprocessors):
        family()
    cases.write()
