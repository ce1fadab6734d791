card-you = 你（{ $soul }）
card-soul = { $soul }
card-strength = 实力{ $strength }
card-strategy = { $strategy }，实力{ $strength }

card-planning = 思考中
card-sealed = 已提交
card-resigned = 已认输
card-away = 掉线
card-stand-in = 托管中
card-ready = 已准备
card-gone = 已离开

card-illusions = { $illusions }面幻墙
card-snared = { GENDER($who) ->
   *[other] 被套中
}
card-key = 钥匙

card-sign-proved = 已证明畅通
card-sign-short = 提前停下
card-sign-snare = 圈套
card-sign-struck = 撞过的墙
card-sign-deduced = 必定是墙
card-sign-pencil = 标记
card-sign-pencil-wall = 标记：墙
card-sign-pencil-open = 标记：畅通
card-sign-unproved = 未证明
card-sign-doubtful = 可疑的墙
card-sign-reach = 对方能走到
card-sign-provable = 对方能证明
card-sign-known-wall = 对方已知的墙
card-sign-unfound-wall = 未发现的墙
card-sign-false-belief = 信以为真
card-sign-path = 实际路线
card-sign-illusion = 幻墙
card-sign-catch = 套中处
card-sign-foresight = 先知
