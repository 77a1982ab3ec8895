<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.opscope.opscope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>opscope</name>
  <summary>Debug neural-network graphs</summary>
  <summary xml:lang="de">Graphen neuronaler Netze debuggen</summary>
  <summary xml:lang="zh_CN">调试神经网络计算图</summary>
  <description>
    <p>
      opscope is for ONNX, TensorFlow, TensorFlow Lite and Caffe models that will not convert, or that give wrong
      numbers. It draws a model, steps through its conversion to ONNX one rewrite at a time, and
      evaluates any node at any step.
    </p>
    <ul>
      <li>Shows control dependencies, asserts and unsupported ops at a glance</li>
      <li>Finds the rewrite that changed the results, and the first node that makes a NaN</li>
      <li>Finds the first layer where two models part</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.opscope.opscope.desktop</launchable>
  <provides>
    <binary>opscope</binary>
    <mediatype>application/x-onnx</mediatype>
    <mediatype>application/x-tensorflow-graph</mediatype>
    <mediatype>application/x-tflite</mediatype>
    <mediatype>application/x-caffe</mediatype>
    <mediatype>application/x-opscope-workspace</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
