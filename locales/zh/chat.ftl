## What a chat log holds that was not taken.

chat-left-out = 未采用（第 { $line } 行）：{ $reason }
chat-left-out-from = 未采用（第 { $line } 行，来自 { $sender }）：{ $reason }
chat-a-nonce = “{ $nonce }”
chat-a-seal = 一张封条
chat-too-early = { $offer }发在承诺之前
chat-too-late = { $offer }发在名单截止或另一局开始之后
chat-unknown-sender = { $offer }的发送者和哪个座位的名字都对不上：请加上 --alias 名字=座位
chat-ambiguous-sender = { $offer }可能来自不止一个座位
chat-shared-name = 账号 { $first } 和 { $second } 都用了 { $seat } 号的名字，所以都不算：请加上 --alias 账号=座位
chat-wrong-sender = 这份提交写的是 { $seat } 号，但既不是该座位签名的，也不是该座位发的
chat-unsigned = { $seat } 号登记了公钥，所以{ $offer }必须用带签名的令牌提交
chat-second-nonce = { $offer }是 { $seat } 号的第二次提交，只有第一次算数

## Logs that cannot be read.

log-too-long = 聊天记录最多 500,000 行
log-mixes-apps = 聊天记录混用了两种应用的格式，读出的随机数不一样：请只用一种应用的记录
log-is-web-page = 这是网页：请把聊天导出为文本或 JSON
log-not-telegram = 这份 JSON 不是 Telegram 导出的单个聊天：{ $cause }
log-lacks-commitment = 聊天记录里没有「{ $table }」第 { $number } 局的承诺
    .hint = 只有承诺之后的内容才算数：请从那条消息开始复制
alias-flag-form = --alias 的写法是“群昵称=座位”，而不是“{ $typed }”
chat-unlisted = 从这里起，未采用的内容太多，不再逐条列出
