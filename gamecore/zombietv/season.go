package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// campaign is the ruleset, with its seasons.
type campaign struct {
	gamecore.Ruleset
	book *book
}

// For implements [gamecore.Ruleset].
func (r campaign) For(e *maps.Episode) gamecore.Ruleset {
	return campaign{r.Ruleset.For(e), library.Book(e)}
}

// CastSide implements [gamecore.Campaign].
func (r campaign) CastSide() gamecore.Side { return survivors }

// Starters implements [gamecore.Campaign].
func (r campaign) Starters(e *maps.Episode) (actors []gamecore.CastMember) {
	b := library.Book(e)
	terms := e.Side(sideIDs[survivors])
	// The cast as built has been cut down or filled up to suit its budget.
	c := b.builder().ForEpisode(e)
	hired := c.Sides[survivors]
	for i, entry := range hired {
		member := maps.Member{Profile: entry.Archetype}
		if i < len(hired)-1 || c.Filled[survivors] == 0 {
			member = terms.Models[i]
		}
		for n := range entry.Count {
			member.Name = b.Billed(entry.Archetype, entry.NameOf(n))
			member.Count = 1
			actors = append(actors, gamecore.CastMember{Member: member})
		}
	}
	return actors
}

// Recruits implements [gamecore.Campaign]: they are the Co-Stars and Extras, but for the book's named characters.
func (r campaign) Recruits(e *maps.Episode) []gamecore.CastMember {
	b := library.Book(e)
	return slices.DeleteFunc(r.Starters(e), func(a gamecore.CastMember) bool {
		p := b.Profile(a.Profile)
		return p.Rank == catalogue.Star || p.Billing != ""
	})
}

// Portray implements [gamecore.Campaign].
func (r campaign) Portray(m gamecore.CastMember) (gamecore.Portrait, error) {
	c, err := r.book.Armed(m)
	if err != nil {
		return gamecore.Portrait{}, err
	}
	return r.book.Portrait(&c, survivors), nil
}

// armed returns the character of a member who can play, with its finds.
func (b *book) armed(m gamecore.CastMember) *catalogue.Character {
	c, _ := b.Armed(m)
	return &c
}

// Career implements [gamecore.Campaign].
func (r campaign) Career(m gamecore.CastMember) gamecore.Career {
	career := gamecore.Career{Experience: fmt.Sprintf("%d experience to spend", m.Experience)}
	for _, id := range m.Injuries {
		injury := catalogue.InjuryOf(id)
		career.Injuries = append(career.Injuries, gamecore.Note{Term: gamecore.Term{Rule: injuriesRule, Text: injury.Name}, Detail: injury.Penalty() + "."})
	}
	for _, find := range m.Finds {
		w, _ := r.book.Found(find.Weapon)
		career.Finds = append(career.Finds, gamecore.Note{Term: w.Term(), Detail: w.Text})
	}
	return career
}

// Worth implements [gamecore.Campaign]. It is in ratings.
func (r campaign) Worth(m gamecore.CastMember) int { return int(r.book.Worth(m)) }

// Stores implements [gamecore.Campaign]. All that a cast has is in somebody's hands.
func (campaign) Stores() []gamecore.Store { return nil }

// Preparations implements [gamecore.Campaign].
func (r campaign) Preparations(party gamecore.Party, id gamecore.CastMemberID) []gamecore.Preparation {
	m := party.Member(id)
	if m == nil {
		return nil
	}
	return slices.Concat(r.book.treatments(party, m), r.book.handOvers(party, m), r.book.upgrades(party, m))
}
