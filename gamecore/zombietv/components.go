package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

func (b *book) components(e *maps.Episode) gamecore.Components {
	return gamecore.Components{
		Decks:    []gamecore.Deck{b.printedDeck(catalogue.EventDeck), b.printedDeck(catalogue.ScavengeDeck)},
		Chits:    b.chits(e),
		Stencils: b.stencils(),
		Arrivals: b.arrivals(e),
		Briefing: b.briefing(e),
		QuickReference: []gamecore.RuleID{
			"turn", "initiative", "audience-appreciation", "activation", "zombie-activations", "heroic-actions", "stat-tests", "luck-pool",
			"movement", "facing", "rough-ground", "obstacles", "prone", "charging", "climbing", "falls", "gaps", "dragging",
			"shooting", "cover", "blast", "scatter", "jams", "melee", "all-or-nothing", "pushback", "killing-blow", "damage",
			"stunned", "living-dead", "alone", "shaken", "wiped-out", "barricades", "doors", "event-cards", "scavenge-cards",
		},
	}
}

func (b *book) printedDeck(name string) gamecore.Deck {
	deck := gamecore.Deck{Name: name}
	for _, c := range b.Deck(name) {
		if c.Out {
			continue
		}
		face := gamecore.CardFace{Note: gamecore.Note{Term: gamecore.Term{Rule: c.ID, Text: c.Name}, Detail: c.Text}, Copies: c.Copies()}
		switch {
		case c.Side != "":
			face.Kind = sideName(catalogue.SideOf(c.Side))
		case c.Weapon != nil:
			face.Kind = "Weapon"
		case c.Kept:
			face.Kind = "Once a turn"
		default:
			face.Kind = "One use"
		}
		deck.Cards = append(deck.Cards, face)
	}
	return deck
}

// chits gives the whole Luck Pool, and as many of the rest as casts of this size
// are likely to need at once.
func (b *book) chits(e *maps.Episode) []gamecore.Chit {
	casts := b.builder().ForEpisode(e).Sides
	living, dead := casts[survivors].Size(), casts[zombies].Size()+len(e.Side(sideIDs[zombies]).Posts)
	pool := 0
	for _, post := range e.Side(sideIDs[survivors]).Posts {
		c, _ := b.Build(post.Member)
		living, pool = living+1, pool+1+c.Ranks(luck)
	}
	for _, c := range casts[survivors] {
		pool += c.Count * (1 + c.Ranks(luck))
	}
	chits := []gamecore.Chit{
		// Three more are for the zombies that a shot draws.
		{Name: "Activation", Copies: (max(living, dead)+1)/2 + 3, Sign: gamecore.Ready},
		{Name: "Audience", Copies: 5, Emblem: "stirring-speech"},
		{Name: "Luck", Copies: pool, Emblem: "lucky-coin"},
		{Name: "Living Dead", Copies: (living+dead)/3 + 2, Emblem: "the-restless-dead"},
		{Name: "Stunned", Copies: 6, Sign: gamecore.Stunned},
		{Name: "Wounded", Copies: 6, Emblem: "first-aid-kit"},
		{Name: "Jammed", Copies: 3, Sign: gamecore.Jammed},
		{Name: "Heroic", Copies: 2, Sign: gamecore.Heroic},
		{Name: "Confused", Copies: 1, Sign: gamecore.Confused},
		{Name: "Uncontrolled", Copies: 1, Sign: gamecore.Uncontrolled},
		{Name: "Explosive", Copies: 1, Emblem: "dynamite"},
		{Name: "Alarm Clock", Copies: 1, Emblem: "alarm-clock"},
	}
	if gates := len(surveyGates(e.Layout())); gates > 0 {
		chits = append(chits, gamecore.Chit{Name: "Barricade", Copies: min(3*gates, 3*living, 24), Emblem: "man-the-barricades"})
	}
	return chits
}

// arrivals are the Zombie that a survivor rises as, and any Extras to be found hiding.
func (b *book) arrivals(e *maps.Episode) []maps.ProfileID {
	ids := []maps.ProfileID{catalogue.BasicZombie}
	hiding := slices.ContainsFunc(e.Searches, func(s maps.Search) bool { return slices.Contains(s.Finds, findSurvivors) })
	for i := range b.Profiles {
		if p := &b.Profiles[i]; hiding && catalogue.SideOf(p.Side) == survivors && p.IsCommonExtra() {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (b *book) stencils() []gamecore.Stencil {
	radius := func(id maps.WeaponID) physics.Length { return b.Weapon(id).Blast.Length() / 2 }
	const help = "Centre it on the target. It catches every base that it touches."
	large, small := radius("high-explosive"), radius("shotgun")
	return []gamecore.Stencil{
		{Name: "Blast " + (2 * large).String(), Help: help, Radius: large, Inner: heartRadius},
		{Name: "Blast " + (2 * small).String(), Help: help, Radius: small},
		{
			Name: "Blocker " + blockerReach.String(), Help: "Stand the Blocker in the hole. An enemy that touches the ring must stop, or make contact.",
			Radius: physics.StandardRadius + blockerReach, Hole: physics.StandardRadius,
		},
	}
}

func (b *book) briefing(e *maps.Episode) gamecore.Briefing {
	brief := gamecore.Briefing{
		Prologue: "Deal each side " + b.handSize() + ". The survivors fill their Luck Pool, and draw their Scavenge cards.",
		Night:    "Every shot has −1 to hit.",
		Items:    "A survivor in contact picks an item up for free. The item stays where its carrier falls.",
		Searches: "A survivor inside spends a special action and rolls 1D6. Each can search once a turn where there is no other limit.",
		Spawns:   "Spend the ratings on new zombies at once: none can be saved. Of the zones that have a keeper, choose one each time.",
		Endings: []string{
			"No survivor is left in play, or all that are have a status in an end phase. They count as eliminated.",
			"No zombie is left on the table in an end phase, standing or not, and no more can arrive. The survivors count as having got away, and as having lasted every turn.",
		},
		Victory: b.Rules[slices.IndexFunc(b.Rules, func(r gamecore.Article) bool { return r.ID == "victory" })].Table,
	}
	if !slices.ContainsFunc(e.Side(sideIDs[zombies]).Posts, func(p maps.Post) bool { return p.Zone != "" }) {
		brief.Spawns = "Spend the ratings on new zombies at once: none can be saved."
	}
	return brief
}
