<?xml version="1.0" encoding="UTF-8"?>
<!-- Naming an archive's own type in the menu entry could make cuDNN Setup its default opener. So the entry names this
     parent type, whose openers a file manager lists after those of the type itself. No file has it as its own type.
     A wheel and a .conda package are zip files. The German and Chinese texts are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cudnn-setup-source">
    <comment>Archive that may hold cuDNN</comment>
    <comment xml:lang="de">Archiv, das cuDNN enthalten kann</comment>
    <comment xml:lang="zh_CN">可能包含 cuDNN 的压缩包</comment>
  </mime-type>
  <mime-type type="application/x-xz-compressed-tar">
    <sub-class-of type="application/x-cudnn-setup-source"/>
  </mime-type>
  <mime-type type="application/x-compressed-tar">
    <sub-class-of type="application/x-cudnn-setup-source"/>
  </mime-type>
  <mime-type type="application/zip">
    <sub-class-of type="application/x-cudnn-setup-source"/>
  </mime-type>
</mime-info>
