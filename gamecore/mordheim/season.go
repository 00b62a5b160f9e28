package mordheim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// campaign is the ruleset, with its seasons.
type campaign struct {
	skirmish.LineUp
	book *book
}

// For implements [gamecore.Ruleset].
func (r campaign) For(e *maps.Episode) gamecore.Ruleset {
	return campaign{skirmish.LineUp{Ruleset: r.Ruleset.For(e)}, library.Book(e)}
}

// Recruits implements [gamecore.Campaign]: all but a leader, a caster and the episode's own characters.
func (r campaign) Recruits(e *maps.Episode) []gamecore.CastMember {
	b := library.Book(e)
	return slices.DeleteFunc(r.Starters(e), func(m gamecore.CastMember) bool {
		p := b.Profile(m.Profile)
		return p.Has(leader) || p.Has(caster) || p.Rare
	})
}

// Portray implements [gamecore.Campaign].
func (r campaign) Portray(m gamecore.CastMember) (gamecore.Portrait, error) {
	if err := cmp.Or(r.CheckHired(m), checkAdvances(m.Advances), checkInjuries(m.Injuries)); err != nil {
		return gamecore.Portrait{}, err
	}
	h, model := r.book.veteran(m)
	return gamecore.Portrait{Ratings: r.book.portrait(m.Member).Ratings, Sheet: r.book.sheet(&h, m.Profile), Model: model}, nil
}

// veteran is build for one of a season's cast.
func (b *book) veteran(m gamecore.CastMember) (hero, gamecore.Model) {
	h, model := b.build(m.Member)
	for _, id := range m.Advances {
		if c := characteristicOf(id); c != nil {
			*c.in(&h.Stats)++
		} else if !slices.Contains(choices, id) {
			h.Skills = append(h.Skills, maps.EffectID(id))
		}
	}
	for _, id := range m.Injuries {
		value := characteristicOf(lastingInjuries[id].lowers).in(&h.Stats)
		*value = max(*value-1, 1)
	}
	model.Hits = h.Stats.W
	model.MaxHits = h.Stats.W
	return h, model
}

// Career implements [gamecore.Campaign].
func (r campaign) Career(m gamecore.CastMember) gamecore.Career {
	total := experienceOf(m)
	career := gamecore.Career{Experience: fmt.Sprintf("%d experience", total)}
	if next := advancesAt(total); next < len(thresholds) {
		career.Experience += fmt.Sprintf(", and an advance at %d", thresholds[next])
	}
	for _, id := range m.Injuries {
		injury := lastingInjuries[id]
		career.Injuries = append(career.Injuries, gamecore.Note{Term: gamecore.Term{Rule: seriousInjuriesRule, Text: injury.name}, Detail: injury.penalty()})
	}
	return career
}

// Worth implements [gamecore.Campaign]. It is in crowns.
func (r campaign) Worth(m gamecore.CastMember) int {
	const advanceWorth, injuryWorth = 10, 5
	return max(r.LineUp.Worth(m)+advanceWorth*len(m.Advances)-injuryWorth*len(m.Injuries), 1)
}

// Aftermath implements [gamecore.Campaign].
func (campaign) Aftermath(played *gamecore.Game, dice gamecore.Dice) gamecore.Aftermath {
	g := played.Guide().(*game)
	fates := g.Fates()
	for i := range fates {
		fate := &fates[i]
		if fate.Model == 0 {
			continue
		}
		before := experienceOf(fate.CastMember)
		risen := slices.ContainsFunc(g.Board.Models, func(z gamecore.Model) bool { return z.Was == fate.Model })
		if fate.Condition != gamecore.Alive && !risen {
			rollSeriousInjury(fate, dice)
		}
		if fate.Condition == gamecore.Alive {
			g.Unit(fate.Model).earn(fate)
			g.book().rollAdvances(fate, before, dice)
		}
	}
	g.book().findLeader(fates)
	return gamecore.Aftermath{Fates: fates}
}

// earn gives a hero who lives the experience of the episode.
func (u unit) earn(fate *gamecore.Fate) {
	total := 1 + u.Kills
	reasons := []string{"surviving"}
	if result := &u.g.Board.Result; u.is(leader) && result.WonBy(living) {
		total++
		reasons = append(reasons, "leading the winners")
	}
	if u.Kills > 0 {
		reasons = append(reasons, fmt.Sprintf("putting %d out of action", u.Kills))
	}
	fate.Experience += total
	fate.Note(fmt.Sprintf("+%d experience: %s.", total, strings.Join(reasons, ", ")))
}

// findLeader gives a party that has lost its leader another: the highest in Leadership, and then in experience.
func (b *book) findLeader(fates []gamecore.Fate) {
	var heir *gamecore.Fate
	var best []int
	for i := range fates {
		fate := &fates[i]
		if fate.Condition != gamecore.Alive {
			continue
		}
		h, _ := b.veteran(fate.CastMember)
		if b.Profile(fate.Profile).Has(leader) || slices.Contains(h.Skills, leader) {
			return
		}
		if claim := []int{h.Stats.Ld, experienceOf(fate.CastMember)}; slices.Compare(claim, best) > 0 {
			heir = fate
			best = claim
		}
	}
	if heir != nil {
		gain(&heir.CastMember, gamecore.AdvanceID(leader))
		heir.Note("Leads the party now.")
	}
}
