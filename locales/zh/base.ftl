## How sentences are put together.

list-separator = 、
problem-at = { $place }：{ $problem }

## This language's name for itself

language-name = 中文

## Languages that are loaded from FAIRSEAT_LOCALES

locales-unreadable = 无法读取 FAIRSEAT_LOCALES 指定的文件夹：{ $detail }
locale-unreadable = 语言“{ $tag }”的这条消息写法有误：{ $near }

## What the system refused

system-not-found = 没有这个文件或文件夹
system-denied = 没有权限
system-exists = 它已经存在
system-is-folder = 这是一个文件夹
system-not-folder = 路径中有一段不是文件夹
system-bad-name = 这个名称无法使用
system-full = 磁盘已满
system-read-only = 磁盘是只读的
system-address-in-use = 这个地址已被别的程序占用
system-address-foreign = 本机没有这个地址
system-other = 系统出错（{ $detail }）
