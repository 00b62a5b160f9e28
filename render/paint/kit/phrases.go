package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/kit/internal/chart"
)

// goal is the side's own, or else its objectives that are no secret.
func (k *kit) goal(s maps.Side) string {
	var aims []string
	for _, o := range k.Objectives {
		if o.Side == s.ID && !isSecret(o) {
			aims = append(aims, stopped(named(o.Text, o.ID)))
		}
	}
	return cmp.Or(s.Goal, sentences(aims...))
}

func (k *kit) castTerms(s maps.Side) string {
	side, info := k.side(s.ID)
	if info.Uncast {
		return "None: the rules bring its models on."
	}
	review := k.rules.Casting().Review(k.Episode, side)
	budget := "The players agree on a budget."
	switch {
	case s.Share > 0:
		budget = fmt.Sprintf("Up to %d%% of the other side's ratings.", s.Share)
	case s.Budget > 0:
		budget = "Up to " + k.price(s.Budget) + "."
	}
	var size string
	switch {
	case s.MinModels > 0 && s.MaxModels > 0:
		size = fmt.Sprintf("From %d to %s.", s.MinModels, words.Count(s.MaxModels, "model"))
	case s.MinModels > 0:
		size = "At least " + words.Count(s.MinModels, "model") + "."
	case s.MaxModels > 0:
		size = "At most " + words.Count(s.MaxModels, "model") + "."
	}
	return sentences(budget, size, fmt.Sprintf("The ready cast has %s, for %s.", words.Count(review.Models, "model"), k.price(review.Total)))
}

func (k *kit) price(r maps.Ratings) string {
	return words.Count(int(r), strings.TrimSuffix(k.rules.Casting().Currency(), "s"))
}

func (k *kit) deployment(s maps.Side) string {
	d := s.Deploy
	text := "Anywhere on the table."
	if len(d.Zones) > 0 {
		text = "In " + k.zones(d.Zones) + "."
	} else if k.words.StartingGround {
		text = "As under Setting up."
	}
	if d.Choose && len(d.Zones) > 1 {
		text += " Pick one of them, and start all the models there."
	}
	if d.NearPosts > 0 {
		text = fmt.Sprintf("Each free model anywhere in its zone. Share the rest evenly among them, within %s.", d.NearPosts)
	} else if d.Evenly && len(d.Zones) > 1 {
		text += " Share the models evenly among them."
	}
	if d.Apart > 0 {
		text += fmt.Sprintf(" Keep the models at least %s apart.", d.Apart)
	}
	if d.Together > 0 {
		text += fmt.Sprintf(" No two models may be more than %s apart.", d.Together)
	}
	return text
}

func (k *kit) post(p maps.Post) string {
	text := "Starts " + spot(p.At, p.Level) + ", for free."
	if p.Waits {
		text += " It cannot act or be attacked until a special rule has it join."
	}
	if p.Zone != "" {
		text += " It keeps zone " + chart.Letter(k.zoneIndex(p.Zone)) + ", which shuts if it is removed."
	}
	if p.Unless != "" {
		text += " Leave it out if the enemy starts in zone " + chart.Letter(k.zoneIndex(p.Unless)) + "."
	}
	return text
}

func (k *kit) exit(x maps.Exit) string {
	side := k.sideName(x.Side)
	var text string
	if x.Across > 0 {
		text = fmt.Sprintf("An exit %s wide. Once the %s have deployed, take a line from their centremost model through the middle of the table: it lies where that meets the far edge.", x.Across, side)
	} else {
		text = "An exit in " + k.zones([]maps.ID{x.Zone}) + onRoof(x.Level) + "."
	}
	text = sentences(text, k.needs("It opens", x.Needs))
	if len(x.When) > 0 {
		text += " It is open only" + k.while(x.When) + "."
	}
	if x.Together && x.Spares {
		return text + " The " + side + " may choose to leave in any end phase. All who are there get away. One left behind is lost only if infected, or if all who are left have statuses."
	}
	if x.Together {
		return text + " The " + side + " may choose to leave in any end phase. All who are there get away, and the rest are lost."
	}
	return text + " The " + side + " leave one by one, as they reach it."
}

func (k *kit) score(s maps.Score) string {
	points := words.Count(s.Points, "point")
	if s.PerHit {
		points += " per starting Hit"
	}
	var only string
	if len(s.Of) > 0 {
		var names []string
		for _, of := range s.Of {
			if slices.ContainsFunc(k.words.Ranks, func(w gamecore.Word[string]) bool { return w.ID == of }) {
				names = append(names, word(k.words.Ranks, of).Name)
			} else {
				names = append(names, k.profileName(maps.ProfileID(of)))
			}
		}
		only = " (" + words.List(names, "and") + " only)"
	}
	switch s.For {
	case maps.Escaped:
		return points + " for each model that gets away" + only
	case maps.Eliminated:
		return points + " for each enemy eliminated" + only
	case maps.Halved:
		return words.Count(s.Points, "point") + " if the enemy ends with half its starting models, or fewer"
	case maps.Won:
		return points + " for winning in the usual way"
	case maps.Lasted:
		return words.Count(s.Points, "point") + " for every " + strings.TrimPrefix(words.Count(s.Every, "turn"), "1 ") + " lived through"
	}
	return points + " for " + string(s.For) + only
}

func (k *kit) profileName(id maps.ProfileID) string {
	if role, ok := k.role(id); ok {
		return role.Name
	}
	return words.Label(id)
}

func (k *kit) zoneIndex(id maps.ID) int {
	return slices.IndexFunc(k.Zones, func(z maps.Zone) bool { return z.ID == id })
}

// zones names zones by their letters on the map. One or two also get their extent.
func (k *kit) zones(ids []maps.ID) string {
	var names []string
	for _, id := range ids {
		i := k.zoneIndex(id)
		name := chart.Letter(i)
		if len(ids) <= 2 {
			name += " (" + k.extent(k.Zones[i]) + ")"
		}
		names = append(names, name)
	}
	return "zone " + words.List(names, "or")
}

// extent says where a zone lies.
func (k *kit) extent(z maps.Zone) string {
	reach := fmt.Sprintf("within %s of ", z.Within)
	if z.Within <= physics.Contact {
		reach = "touching "
	}
	switch {
	case len(z.Points) > 0:
		return chart.Outline(z.Points, false)
	case z.At != nil:
		return reach + chart.Point(*z.At)
	}
	var edges, things []string
	for _, id := range z.Near {
		piece := slices.IndexFunc(k.Terrain, func(t maps.Terrain) bool { return t.ID == id })
		switch {
		case slices.Contains([]maps.ID{maps.North, maps.East, maps.South, maps.West}, id):
			edges = append(edges, string(id))
		case piece < 0:
			things = append(things, "any "+words.Spaced(id))
		default:
			things = append(things, k.writer.Name(maps.ATerrain, id))
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(edges)))) == 4 {
		things = append(things, "any table edge")
	} else if len(edges) > 0 {
		things = append(things, "the "+words.List(edges, "or")+" edge")
	}
	return reach + words.List(things, "or")
}
