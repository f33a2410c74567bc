<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quarters-replay">
    <comment>Quarters replay</comment>
    <comment xml:lang="zh_TW">Quarters 重播</comment>
    <comment xml:lang="zh_CN">Quarters 回放</comment>
    <icon name="quarters"/>
    <magic>
      <match type="string" offset="0" value="QUARTERS\001"/>
    </magic>
    <!-- Other games use the extension too, so it yields to theirs. -->
    <glob pattern="*.replay" weight="40"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_TW">踩地雷盤面</comment>
    <comment xml:lang="zh_CN">扫雷盘面</comment>
    <icon name="quarters"/>
    <glob pattern="*.mbf"/>
  </mime-type>
</mime-info>
