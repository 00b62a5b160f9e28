package casting

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

const (
	// LivingVillains is the special rule that lets the living play for the zombies.
	LivingVillains maps.Special = "living-villains"
	// EnsembleCast is the special rule that lets the survivors do without Extras.
	EnsembleCast maps.Special = "ensemble-cast"
	// soloPercent is the zombies' budget in a game by the printed solo rules.
	soloPercent = 125
)

// Entry is one entry of a cast, built.
type Entry struct {
	catalogue.Character
	ID    maps.ID
	name  string
	Count int
}

// NameOf returns the name of the entry's nth model, from 0. It is empty if the entry has none.
func (b *Entry) NameOf(n int) string {
	if b.name != "" && b.Count > 1 {
		return fmt.Sprintf("%s %d", b.name, n+1)
	}
	return b.name
}

// Cast is one side's entries.
type Cast []Entry

func (c Cast) ratings() (total maps.Ratings) {
	for i := range c {
		total += c[i].Ratings * maps.Ratings(c[i].Count)
	}
	return total
}

// count returns the number of models that match.
func (c Cast) count(match func(*catalogue.Character) bool) (n int) {
	for i := range c {
		if match(&c[i].Character) {
			n += c[i].Count
		}
	}
	return n
}

// Size is the number of its models.
func (c Cast) Size() int { return c.count(func(*catalogue.Character) bool { return true }) }

// Casts is both sides' casts for an episode.
type Casts struct {
	Sides    [2]Cast
	budgets  [2]maps.Ratings // zero for no limit
	Filled   [2]int          // models added by a side's Fill
	specials []maps.Special
	// problems has keys relative to the episode.
	problems []maps.Problem
}

// ForEpisode builds an episode's casts, whose sides must be the two of these rules.
func (o Builder) ForEpisode(e *maps.Episode) *Casts { return o.ForGame(e, false, nil) }

// ForGame is ForEpisode for a game, whose horde may be the solo rules', and whose survivors a season's.
func (o Builder) ForGame(e *maps.Episode, solo bool, in *gamecore.SeasonEpisode) *Casts {
	c := &Casts{specials: e.Specials}
	// A side whose budget is a share of the other's total goes second.
	order := []gamecore.Side{catalogue.Survivors, catalogue.Zombies}
	if e.Side(catalogue.SideIDs[catalogue.Survivors]).Share > 0 {
		slices.Reverse(order)
	}
	for _, side := range order {
		// A season that allows for its cast's strength starts from the horde that the episode's own would meet.
		if side == catalogue.Survivors && in != nil && in.Horde == 0 {
			c.Sides[side] = o.regulars(in, e)
			continue
		}
		at := slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == catalogue.SideIDs[side] })
		terms := e.Sides[at]
		c.budgets[side] = terms.Budget
		if terms.Share > 0 {
			c.budgets[side] = c.Sides[1-side].ratings() * maps.Ratings(terms.Share) / 100
		}
		if solo && side == catalogue.Zombies {
			c.goSolo(o, &terms)
		}
		if terms.Share > 0 && terms.Fill != "" {
			c.trim(o, side, &terms)
		}
		c.hire(o, side, &terms, fmt.Sprintf("side[%d]", at))
	}
	if in != nil {
		c.Sides[catalogue.Survivors] = o.regulars(in, e)
	}
	return c
}

// goSolo swaps the horde for a quarter more ratings of basic Zombies. Those with ids stay, for the story.
func (c *Casts) goSolo(o Builder, terms *maps.Side) {
	if c.budgets[catalogue.Zombies] == 0 {
		var agreed Casts
		agreed.hire(o, catalogue.Zombies, terms, "")
		c.budgets[catalogue.Zombies] = agreed.Sides[catalogue.Zombies].ratings()
	}
	c.budgets[catalogue.Zombies] = c.budgets[catalogue.Zombies] * soloPercent / 100
	terms.Models = slices.DeleteFunc(slices.Clone(terms.Models), func(m maps.Member) bool { return m.ID == "" })
	terms.Fill = catalogue.BasicZombie
}

// trim drops models from the end of a ready cast until it suits a budget that
// has come out smaller than its author planned for. It stops at one that has an id.
func (c *Casts) trim(o Builder, side gamecore.Side, terms *maps.Side) {
	for len(terms.Models) > 0 && terms.Models[len(terms.Models)-1].ID == "" {
		trial := Casts{budgets: c.budgets, specials: c.specials}
		trial.hire(o, side, terms, "")
		// Only the limits on the whole cast have no key of their own.
		if !slices.ContainsFunc(trial.problems, func(p maps.Problem) bool { return p.Key == "" }) ||
			slices.ContainsFunc(trial.problems, func(p maps.Problem) bool { return p.Key != "" }) {
			return
		}
		terms.Models = slices.Clone(terms.Models)
		if last := &terms.Models[len(terms.Models)-1]; last.Count > 1 {
			last.Count = min(last.Count-1, maxModels)
		} else {
			terms.Models = terms.Models[:len(terms.Models)-1]
		}
	}
}

func (c *Casts) hire(o Builder, side gamecore.Side, terms *maps.Side, key string) {
	for i, m := range terms.Models {
		c.hireMember(o, side, m, fmt.Sprintf("%s.model[%d]", key, i))
	}
	if p := o.Profile(terms.Fill); p != nil && p.Side == terms.ID {
		n := int((c.budgets[side] - c.Sides[side].ratings()) / p.Ratings)
		if terms.MaxModels > 0 {
			n = min(n, terms.MaxModels-c.Sides[side].Size())
		}
		if n > 0 {
			c.Filled[side] = n
			c.Sides[side] = append(c.Sides[side], Entry{Character: o.Plain(p.ID), Count: n})
		}
	}
	// The limits on a whole cast mean little while one of its models is unknown.
	if len(c.Sides[side]) >= len(terms.Models) {
		for _, cause := range o.castLimits(side, c.Sides[side], c.budgets[side], terms, c.specials) {
			c.problems = append(c.problems, maps.Problem{Key: key, Cause: cause})
		}
	}
}

func (c *Casts) hireMember(o Builder, side gamecore.Side, m maps.Member, key string) {
	built, problems := o.Build(m)
	mixed := slices.Contains(c.specials, LivingVillains)
	if p := o.Profile(m.Profile); p != nil && p.Side != catalogue.SideIDs[side] && (!mixed || side == catalogue.Survivors) {
		problems = append(problems, maps.Problem{Key: "profile", Cause: p.Name + " plays for the " + string(p.Side)})
	} else if p != nil {
		c.Sides[side] = append(c.Sides[side], Entry{built, m.ID, m.Name, max(m.Count, 1)})
	}
	for _, p := range problems {
		p.Key = key + "." + p.Key
		c.problems = append(c.problems, p)
	}
}

// regulars returns a season's living as a cast, one model to an entry.
func (o Builder) regulars(in *gamecore.SeasonEpisode, e *maps.Episode) (c Cast) {
	for _, m := range in.Billed(e.Side(catalogue.SideIDs[catalogue.Survivors]).Models) {
		built, _ := o.Regular(m) // a game with a faulty one does not start
		c = append(c, Entry{built, m.Member.ID, m.Name, 1})
	}
	return c
}
