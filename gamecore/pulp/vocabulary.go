package pulp

import (
	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
)

const usualSlots = 5

func readyLeague(side gamecore.Side, members ...maps.Member) maps.Side {
	return maps.Side{ID: allSides[side].ID, Goal: "Hold more plot points than any other league at the end.", Budget: usualSlots, Models: members}
}

func hired(name string, id maps.ProfileID) maps.Member {
	return maps.Member{Name: name, Profile: id, Count: 1}
}

func vocabulary() gamecore.Vocabulary {
	first := readyLeague(firstLeague, hired("", "drifter"), hired("", "mechanic"), hired("", "hunter"))
	first.Goal = ""
	return gamecore.Vocabulary{
		Name: "Pulp Alley", ItemKind: style.ItemKind, Perils: true, OwnExits: true, StartingGround: true,
		Verdict:  "The league whose plot points are worth the most wins.",
		Specials: []gamecore.Word[maps.Special]{{ID: strictBlocking, Name: "Strict blocking", Help: "Only a dodge can block a zombie's attack."}},
		Usual:    gamecore.Usual{Sides: []maps.Side{first, {ID: allSides[zombies].ID}}, Turns: 6, Extra: "follower", Ratings: []maps.Ratings{0, 0, 1, 1, 1, 2}},
		Spare: []maps.Side{
			readyLeague(zombies+1, hired("Sheriff Okafor", "sheriff"), hired("Lyman", "mechanic"), hired("Bea", "hunter")),
			readyLeague(zombies+2, hired("Corvin", "drifter"), hired("Sparks", "mechanic"), hired("Jo", "hunter")),
			readyLeague(zombies+3, hired("Marshal Reyes", "sheriff"), hired("Otis", "mechanic"), hired("Wren", "hunter")),
		},
	}
}

func components(b *book, _ *maps.Episode) gamecore.Components {
	deck := gamecore.Deck{Name: fortuneDeck}
	for c := range card(deckSize) {
		if b.leavesOut(c) {
			continue
		}
		if last := len(deck.Cards) - 1; last >= 0 && c.String() == deck.Cards[last].Kind {
			deck.Cards[last].Copies++
		} else {
			deck.Cards = append(deck.Cards, gamecore.CardFace{Note: noteOn(c.line().effect), Kind: c.String(), Copies: 1})
		}
	}
	return gamecore.Components{
		Decks: []gamecore.Deck{deck},
		Chits: []gamecore.Chit{
			{Name: "Ready", Copies: 12, Sign: gamecore.Ready}, {Name: "Horror", Copies: 12, Sign: gamecore.Horrified}, {Name: "Distracted", Copies: 4, Sign: gamecore.Stunned},
		},
		Arrivals:       append([]maps.ProfileID{zombieProfile}, strangers[1:]...),
		QuickReference: []gamecore.RuleID{"turn", "activation", "fights", "blocking", "health", "recovery", "plot-points", "zombies", "new-zombies", "horror"},
		Briefing: gamecore.Briefing{
			Prologue: "Deal each league " + words.Count(b.Hand, "Fortune card") + ". A league with no zone starts within 6\" of the middle of its own edge. The first zombies stand at random, at least 12\" from anyone.",
			Items:    "Each is a plot point. A major one is worth 3 points, and any other 1.",
			Endings:  []string{"No league has anyone left on the table."},
			Victory:  [][]string{{"Points, solo", "Result"}, {"Half or fewer", "Defeat"}, {"Just over half", "Bare survival"}, {"More", "A win"}, {"All", "A triumph"}},
		},
	}
}
