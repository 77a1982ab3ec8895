<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <comment xml:lang="de">ONNX-Modell</comment>
    <comment xml:lang="zh_CN">ONNX 模型</comment>
    <glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="application/x-tensorflow-graph">
    <comment>TensorFlow graph</comment>
    <comment xml:lang="de">TensorFlow-Graph</comment>
    <comment xml:lang="zh_CN">TensorFlow 计算图</comment>
    <glob pattern="saved_model.pb" weight="80"/>
    <glob pattern="saved_model.pbtxt" weight="80"/>
    <glob pattern="*.ckpt*.meta"/>
    <!-- Any protocol buffer may end so. -->
    <glob pattern="*.pb" weight="20"/>
    <glob pattern="*.pbtxt" weight="20"/>
  </mime-type>
  <mime-type type="application/x-tflite">
    <comment>TensorFlow Lite model</comment>
    <comment xml:lang="de">TensorFlow-Lite-Modell</comment>
    <comment xml:lang="zh_CN">TensorFlow Lite 模型</comment>
    <glob pattern="*.tflite"/>
  </mime-type>
  <mime-type type="application/x-caffe">
    <comment>Caffe model</comment>
    <comment xml:lang="de">Caffe-Modell</comment>
    <comment xml:lang="zh_CN">Caffe 模型</comment>
    <glob pattern="*.caffemodel"/>
    <glob pattern="*.prototxt" weight="20"/>
  </mime-type>
  <mime-type type="application/x-opscope-workspace">
    <comment>opscope workspace</comment>
    <comment xml:lang="de">opscope-Arbeitsbereich</comment>
    <comment xml:lang="zh_CN">opscope 工作区</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.opscope.opscope"/>
    <glob pattern="*.opscope"/>
  </mime-type>
</mime-info>
