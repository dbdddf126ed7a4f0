### 已知的名称。与任一语言的某一条相同（不分大小写）的名称，会用读者的语言显示。

role-beside = { $own }（{ $signed }）

## 狼人杀

role-werewolf = 狼人
role-villager = 平民
role-seer = 预言家
role-witch = 女巫
role-hunter = 猎人
role-idiot = 白痴
role-wolf = 狼人
role-guard = 守卫
role-wolf-king = 狼王
role-white-wolf-king = 白狼王
role-wolf-beauty = 狼美人
role-hidden-wolf = 隐狼
role-knight = 骑士
role-cupid = 丘比特
role-thief = 盗贼
role-elder = 长老
role-wild-child = 野孩子
role-little-girl = 小女孩

## 一夜终极狼人

role-one-night-villager = 村民
role-robber = 强盗
role-troublemaker = 捣蛋鬼
role-drunk = 酒鬼
role-insomniac = 失眠者
role-tanner = 皮匠

## 杀人游戏

role-killer = 杀手
role-police = 警察
role-citizen = 平民

## 黑手党

role-mafia = 黑手党
role-don = 教父
role-sheriff = 警长
role-civilian = 平民
role-goon = 打手
role-vanilla-townie = 平民
role-cop = 警察
role-detective = 侦探
role-doctor = 医生
role-jailkeeper = 狱卒
role-roleblocker = 封锁者
role-rolecop = 验身者
role-tracker = 追踪者
role-mason = 共济会员
role-friendly-neighbor = 友善邻居
role-1-shot-bulletproof = 一次性防弹者

## 阿瓦隆

role-merlin = 梅林
role-percival = 派西维尔
role-loyal-servant = 忠臣
role-assassin = 刺客
role-morgana = 莫甘娜
role-mordred = 莫德雷德
role-oberon = 奥伯伦
role-minion = 爪牙

## 揭秘希特勒

role-hitler = 希特勒
role-fascist = 法西斯
role-liberal = 自由派

## 视野和抽签的标签

role-teammates = 队友
role-evil = 坏人
role-may-be-merlin = 可能是梅林
role-masons = 共济会
role-fascists = 法西斯
role-first-leader = 首任队长
role-first-president = 首任总统

## 座位清单式的表格里，没有列出的座位

role-other = 其他
