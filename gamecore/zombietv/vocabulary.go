package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/casting"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// totallyUnprepared is the special rule that limits Scavenge cards.
const totallyUnprepared maps.Special = "totally-unprepared"

func vocabulary() gamecore.Vocabulary {
	return gamecore.Vocabulary{
		Name: "7ombieTV", ItemKind: style.ItemKind, Shares: true, Climbing: true, Smashing: true,
		Specials: []gamecore.Word[maps.Special]{
			{ID: totallyUnprepared, Name: "Totally unprepared", Help: "Each Scavenger draws one Scavenge card fewer at the start. Only Scavengers can take a weapon card that is found, and the pool holds one find for each of their ranks."},
			{ID: casting.LivingVillains, Name: "Living villains", Help: "The zombies' cast may include the living."},
			{ID: casting.EnsembleCast, Name: "Ensemble cast", Help: "The survivors need no Extras. The book has at least half of them be Extras."},
		},
		Finds: []gamecore.Word[maps.Find]{
			{ID: findNothing, Name: "Nothing", Help: "The search turns up nothing."},
			{ID: findCard, Name: "A Scavenge card", Help: "The searcher draws a card."},
			{ID: findExtraCard, Name: "Any Scavenge card", Help: "The searcher chooses a card from the deck."},
			{ID: findZombie, Name: "A trapped zombie", Help: `A Zombie is let out, at least 4" from the searcher.`},
			{ID: findSurvivors, Name: "Hidden survivors", Help: "One to three Extras come out and join the cast."},
			{ID: findCache, Name: "A weapons cache", Help: "The searcher takes any weapon of up to 2, 4 or 6 ratings, as the die falls."},
		},
		Ranks: []gamecore.Word[string]{
			{ID: string(catalogue.Star), Name: "Stars", Help: "The leads of a cast."},
			{ID: string(catalogue.CoStar), Name: "Co-Stars", Help: "The supporting parts, and the special zombies."},
			{ID: string(catalogue.Extra), Name: "Extras", Help: "The rank and file."},
		},
		Usual: gamecore.Usual{
			Sides:   usualSides(),
			Extra:   "survivor",
			Finds:   []maps.Find{findZombie, findNothing, findNothing, findCard, findCard, findCache},
			Ratings: []maps.Ratings{5, 5, 10, 10, 15, 15},
		},
	}
}

func usualSides() []maps.Side {
	armed := func(name string, profile maps.ProfileID, weapons ...maps.WeaponID) maps.Member {
		return maps.Member{Name: name, Profile: profile, Count: 1, Weapons: weapons}
	}
	return []maps.Side{
		{ID: sideIDs[survivors], Budget: 150, Models: []maps.Member{
			armed("Hollis Reed", "natural-leader", "rifle", "chainsaw"),
			armed("Officer Dunn", "cop", "shotgun"),
			armed("Moose", "heavy", "hand-weapon"),
			armed("Edie", "survivor", "hand-weapon"),
			armed("Virgil", "survivor", "hand-weapon"),
			armed("Pearl", "survivor", "hand-weapon"),
		}},
		{ID: sideIDs[zombies], Share: 100, Fill: catalogue.BasicZombie, Models: []maps.Member{
			{Profile: "rager", Count: 2},
			{Profile: "zombie-dog", Count: 4},
		}},
	}
}
