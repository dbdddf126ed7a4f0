### Known names. One that equals any language's message here, ignoring case, is shown in the reader's language.
### Where several ids fit, the first in this file counts. No other file has an id that starts with `role-`.

role-beside = { $own } ({ $signed })

## Werewolf

role-werewolf = werewolf
role-villager = villager
role-seer = seer
role-witch = witch
role-hunter = hunter
role-idiot = idiot
role-wolf = wolf
role-guard = guard
role-wolf-king = wolf king
role-white-wolf-king = white wolf king
role-wolf-beauty = wolf beauty
role-hidden-wolf = hidden wolf
role-knight = knight
role-cupid = Cupid
role-thief = thief
role-elder = elder
role-wild-child = wild child
role-little-girl = little girl

## One Night Werewolf

role-one-night-villager = villager
role-robber = robber
role-troublemaker = troublemaker
role-drunk = drunk
role-insomniac = insomniac
role-tanner = tanner

## Police and killers

role-killer = killer
role-police = police
role-citizen = citizen

## Mafia

role-mafia = mafia
role-don = don
role-sheriff = sheriff
role-civilian = civilian
role-goon = goon
role-vanilla-townie = vanilla townie
role-cop = cop
role-detective = detective
role-doctor = doctor
role-jailkeeper = jailkeeper
role-roleblocker = roleblocker
role-rolecop = rolecop
role-tracker = tracker
role-mason = mason
role-friendly-neighbor = friendly neighbor
role-1-shot-bulletproof = 1-shot bulletproof

## Avalon

role-merlin = Merlin
role-percival = Percival
role-loyal-servant = loyal servant
role-assassin = assassin
role-morgana = Morgana
role-mordred = Mordred
role-oberon = Oberon
role-minion = minion

## Secret Hitler

role-hitler = Hitler
role-fascist = fascist
role-liberal = liberal

## Labels of sights and draws

role-teammates = teammates
role-evil = evil
role-may-be-merlin = may be Merlin
role-masons = masons
role-fascists = fascists
role-first-leader = first leader
role-first-president = first president

## In a sheet of seat lists, the seats that no list names

role-other = other
