# What the Python module is tested beside. `./dev python` creates it.
name: opscope-frameworks
channels: [conda-forge]
dependencies:
  - python=3.11
  - pytorch-cpu
  - transformers=4.57
  - pytest
  - pip
  - pip:
      - onnx
      - onnxscript
      - onnxruntime==1.24.*
      - tensorflow-cpu==2.21.*
