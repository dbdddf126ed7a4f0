hex-length = 应为 { $digits } 位十六进制数字，实际有 { $found } 个字符
not-hex = “{ $text }”不是十六进制
not-a-public-key = 不是有效的 Ed25519 公钥
seat-out-of-range = 座位号 { $number } 不在 1 到 { $most } 之间
no-random-bytes = 系统没有给出随机字节：{ $cause }
text-empty = 文字是空的
text-too-long = 文字长 { $bytes } 字节，上限是 { $limit } 字节
text-invisible = “{ $text }”含有不可见字符或控制字符 { $character }
text-stray-space = “{ $text }”以空格开头，或有连续的空格
text-ends-in-space = “{ $text }”以空格结尾
nonce-only-punctuation = 去掉标点后，随机数“{ $typed }”什么也不剩
    .hint = 请用一个词或一个数
unknown-name =
    { $what ->
        [seat] 没有叫“{ $typed }”的座位
        [player] 没有叫“{ $typed }”的玩家
        [preset] 没有叫“{ $typed }”的预设板子
        [label] 没有叫“{ $typed }”的视野标签
        [optional-role] 没有叫“{ $typed }”的可选身份
       *[role] 没有叫“{ $typed }”的身份
    }
names-look-alike = { $first } 号和 { $second } 号的名字看起来一样：“{ $other }”和“{ $name }”
    .hint = 请给其中一个改名，例如“{ $name } 2”
name-meant = 是想写“{ $name }”吗？
name-choices = 可选的有：{ $names }
json-too-large = 超过了 16 MiB 的上限
json-too-many-values = JSON 值超过了 131,072 个的上限
json-cut-short = JSON 在第 { $line } 行被截断了
json-syntax = 不是有效的 JSON：{ $detail }
unknown-field = 有一个不认识的字段（{ $detail }）
missing-field = 缺少一个必需的字段（{ $detail }）
wrong-type = 值的类型不对（{ $detail }）
unreadable-value = 无法读取这里的内容（{ $detail }）
json-place = { $path }，第 { $line } 行
