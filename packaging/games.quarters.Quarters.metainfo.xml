<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.quarters.Quarters</id>
  <name>Quarters</name>
  <summary>Four games to resume, replay and share by seed</summary>
  <summary xml:lang="zh_TW">四款遊戲，都能續玩、重播，並以種子分享</summary>
  <summary xml:lang="zh_CN">四款游戏，都能续玩、回放，并以种子分享</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Quarters authors</developer_name>
  <description>
    <p>Quarters is an offline arcade. Each of its games is played with a mouse, a keyboard or a gamepad.</p>
    <ul>
      <li>Cyber Top: build a spinning top from four parts, and fight in a ring with no friction</li>
      <li>Pour Decisions: a deckbuilder in a beaker of falling sand, scored as chips × mult</li>
      <li>Dungeon Sweeper: a minesweeper roguelike that never forces a guess, with a Classic mode</li>
      <li>Pong: scored like tennis, and faster each game</li>
    </ul>
  </description>
  <launchable type="desktop-id">quarters.desktop</launchable>
  <provides>
    <binary>quarters</binary>
    <mediatype>application/x-quarters-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
