<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Chinese texts are model-translated. -->
<component type="desktop-application">
  <id>org.cudnn_setup.app</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>cuDNN Setup</name>
  <summary>Install, repair and verify NVIDIA cuDNN</summary>
  <summary xml:lang="de">NVIDIA cuDNN installieren, reparieren und prüfen</summary>
  <summary xml:lang="zh_CN">安装、修复并验证 NVIDIA cuDNN</summary>
  <description>
    <p>Puts the right cuDNN into your CUDA toolkit, finds the cause when programs cannot load it, and tests it on your GPU. Every change is shown first and can be undone. NVIDIA does not endorse this program.</p>
    <p xml:lang="de">Installiert das passende cuDNN in Ihr CUDA-Toolkit, findet die Ursache, wenn Programme es nicht laden können, und testet es auf Ihrer GPU. Jede Änderung wird vorher gezeigt und lässt sich zurücknehmen. Dieses Programm wird nicht von NVIDIA unterstützt.</p>
    <p xml:lang="zh_CN">把合适的 cuDNN 装入您的 CUDA 工具包，在程序无法加载它时查明原因，并在您的 GPU 上进行测试。每项更改都会先行展示，并且可以撤销。本程序未获 NVIDIA 认可。</p>
  </description>
  <launchable type="desktop-id">cudnn-setup.desktop</launchable>
  <provides>
    <binary>cudnn-setup</binary>
    <mediatype>application/x-cudnn-setup-source</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
