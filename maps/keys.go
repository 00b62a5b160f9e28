package maps

import (
	"slices"

	"deadair/maps/internal/form"
)

// The fields methods are the file format: they drive the reader, the writer and
// the published schema.

const usualTurns = 30

func (e *Episode) fields() []form.Field {
	table := form.Table("table", e.Table.fields, "The playing surface.")
	table.Required = true
	return slices.Concat([]form.Field{
		form.Version("format", Format, "The version of the episode format."),
		form.Maybe("title", &e.Title, form.Text(maxName), "The name that players see."),
		form.Maybe("synopsis", &e.Synopsis, form.Text(MaxSynopsis), "The story, in a few sentences."),
		form.Maybe("poster", &e.Poster, form.Choice(Motifs()), "The picture on its poster. By default, one that suits the table.").Since(2),
		form.Maybe("rules", &e.Rules, form.Word[RulesID](), "The ruleset. A file with sides needs one."),
		form.Maybe("night", &e.Night, form.Bool(), "Whether it is dark."),
		form.Some("specials", &e.Specials, form.Word[Special](), "Special rules, in the ruleset's words."),
		table,
		form.Table("solo", e.Solo.fields, "Play against the computer.").Since(2),
	}, e.Book.fields(), []form.Field{
		form.Tables("side", &e.Sides, (*Side).fields, MaxSides, "The sides, in the order they deploy. A file with none is a map."),
		form.Tables("zone", &e.Zones, (*Zone).fields, MaxEntries, "Regions of the table, each given by points, at or near."),
		form.Tables("item", &e.Items, (*Item).fields, MaxEntries, "Things that can be carried."),
		form.Tables("switch", &e.Switches, (*Switch).fields, MaxEntries, "Levers, radios and generators.").Since(2),
		form.Tables("exit", &e.Exits, (*Exit).fields, MaxEntries, "Ways off the table."),
		form.Tables("search", &e.Searches, e.searchFields, MaxEntries, "Places to search."),
		form.Tables("spawn", &e.Spawns, (*Spawn).fields, MaxEntries, "Reinforcements that come in every end phase."),
		form.Table("end", e.endFields, "When play stops, besides when a side is beaten or has left."),
		form.Tables("score", &e.Scores, (*Score).fields, MaxEntries, "Victory points."),
		form.Tables("objective", &e.Objectives, (*Objective).fields, MaxEntries, "Things that a side scores for, once.").Since(2),
		form.Tables("trigger", &e.Triggers, (*Trigger).fields, MaxTriggers, "What happens, and when. They fire in this order.").Since(2),
		form.Tables("terrain", &e.Terrain, (*Terrain).fields, MaxPieces, "The pieces of terrain."),
	})
}

func (e *Episode) endFields() []form.Field {
	usual := func() int {
		if e.IsMap() {
			return 0
		}
		return usualTurns
	}
	return []form.Field{
		form.Default("turns", &e.End.Turns, form.Whole[int](1, MaxTurns), usual, "The last turn. The default is 30."),
	}
}

func (z *Zone) fields() []form.Field {
	return []form.Field{
		form.Need("id", &z.ID, form.Word[ID](), "What the rest of the file calls it."),
		form.Some("points", &z.Points, point(), "A polygon, which holds the bases whose centres are inside."),
		form.Maybe("at", &z.At, form.Pointer(point()), "The centre of a circle, which holds the bases that touch it."),
		form.Some("near", &z.Near, form.Word[ID](), "Terrain ids, terrain styles and table edges."),
		form.Maybe("within", &z.Within, reach(), "The greatest distance from a base's rim to at, or to anything in near."),
	}
}

func (it *Item) fields() []form.Field {
	style := form.Default("style", &it.Style, form.Choice(ItemStyles()), func() Style { return ItemStyles()[0] }, "Its look.")
	at := form.Maybe("at", &it.At, point(), "Where it starts, unless it is hidden.")
	if len(it.HiddenIn) == 0 {
		at = form.Need("at", &it.At, point(), at.Help).Unless("hidden_in")
	}
	return []form.Field{
		form.Need("id", &it.ID, form.Word[ID](), "What the rest of the file calls it."),
		form.Maybe("name", &it.Name, form.Text(maxName), "The name that players see."),
		style.Since(itemStyles.since(it.Style)),
		at,
		level(&it.Level),
		form.Some("hidden_in", &it.HiddenIn, form.Word[ID](), "Searches, of which one secretly holds it.").Since(2),
		form.Maybe("kind", &it.Kind, form.Choice([]ItemKind{Carried, PlotPoint, Token}), "What is done with it. The default is the ruleset's own kind.").Since(2),
		form.Maybe("major", &it.Major, form.Bool(), "Makes it a major plot point, under rules that have them."),
	}
}

func (x *Exit) fields() []form.Field {
	return []form.Field{
		form.Need("id", &x.ID, form.Word[ID](), "Tells it from other exits."),
		form.Maybe("name", &x.Name, form.Text(maxName), "The name that players see."),
		form.Need("side", &x.Side, form.Word[SideID](), "The side that may use it."),
		form.Maybe("zone", &x.Zone, form.Word[ID](), "Where a model must stand to leave."),
		form.Maybe("across", &x.Across, reach(), "Instead of a zone: the width of a gate straight across the table from where the side starts."),
		level(&x.Level),
		form.OneOrMore("needs", &x.Needs, form.Word[ID](), 2, "An item, or several, that must have been brought to the zone."),
		conditions("when", &x.When, "It is shut except while these all hold."),
		form.Maybe("together", &x.Together, form.Bool(), "Everyone in the zone leaves at once, and the episode ends."),
		form.Maybe("spares", &x.Spares, form.Bool(), "With together: those left behind are not lost, unless all of them are helpless.").Since(2),
	}
}

// fields is told whether the search's place is a piece of terrain.
func (s *Search) fields(inTerrain bool) []form.Field {
	id := form.Need("id", &s.ID, form.Word[ID](), "What conditions and hidden items call it.")
	if !inTerrain || len(s.Finds) == 0 {
		id = id.Since(2)
	}
	return []form.Field{
		id,
		form.Maybe("name", &s.Name, form.Text(maxName), "The name that players see."),
		form.Need("in", &s.In, form.Word[ID](), "The building, other polygon or zone that the searcher must stand in."),
		form.Maybe("once", &s.Once, form.Bool(), "Allows a single search in the whole episode."),
		form.Some("finds", &s.Finds, form.Word[Find](), "What each of the die's six faces turns up."),
	}
}

func (s *Spawn) fields() []form.Field {
	return []form.Field{
		form.Need("id", &s.ID, form.Word[ID](), "Tells it from other spawns."),
		form.Need("side", &s.Side, form.Word[SideID](), "The side that it reinforces."),
		form.Need("zones", &s.Zones, form.List[[]ID](form.Word[ID]()), "Where the models may arrive."),
		form.Maybe("clear", &s.Clear, reach(), "The least distance from any enemy."),
		form.Need("ratings", &s.Ratings, form.List[[]Ratings](form.Whole[Ratings](0, MaxRatings)), "What each of the die's six faces gives to spend."),
		form.Some("of", &s.Of, form.Word[ProfileID](), "The only profiles that it buys.").Since(2),
		conditions("when", &s.When, "Nothing arrives except while these all hold."),
	}
}

func (s *Score) fields() []form.Field {
	feat := form.Need("for", &s.For, form.Choice([]Feat{Escaped, Eliminated, Halved, Lasted, Won}), "What earns the points.")
	if s.For == Won {
		feat = feat.Since(2)
	}
	return []form.Field{
		form.Need("side", &s.Side, form.Word[SideID](), "The side that scores."),
		feat,
		form.Need("points", &s.Points, form.Whole[int](-MaxScore, MaxScore), "The victory points."),
		form.Some("of", &s.Of, form.Word[string](), "Counts only these profiles or ranks."),
		form.Maybe("per_hit", &s.PerHit, form.Bool(), "Multiplies the points by each model's starting Hits."),
		form.Maybe("every", &s.Every, form.Whole[int](0, MaxTurns), "The number of turns that earn the points of lasted once."),
	}
}

func (s *Side) fields() []form.Field {
	return []form.Field{
		form.Need("id", &s.ID, form.Word[SideID](), "One of the ruleset's sides."),
		form.Maybe("goal", &s.Goal, form.Text(MaxSynopsis), "What the player must do, in one sentence."),
		form.Maybe("budget", &s.Budget, form.Whole[Ratings](0, MaxRatings), "The most ratings that the cast may cost."),
		form.Maybe("share", &s.Share, form.Whole[int](0, MaxShare), "The budget as a percentage of the other side's total."),
		form.Maybe("min_models", &s.MinModels, form.Whole[int](0, MaxModels), "The fewest models in the cast."),
		form.Maybe("max_models", &s.MaxModels, form.Whole[int](0, MaxModels), "The most models in the cast."),
		form.Maybe("fill", &s.Fill, form.Word[ProfileID](), "The profile that the rest of the budget is spent on."),
		form.Table("deploy", s.Deploy.fields, "Where the side starts."),
		form.Tables("post", &s.Posts, (*Post).fields, MaxEntries, "Free models that each start on a spot."),
		form.Tables("model", &s.Models, (*Member).episodeFields, MaxModels, "The ready cast."),
	}
}

func (d *Deployment) fields() []form.Field {
	return []form.Field{
		form.Some("zones", &d.Zones, form.Word[ID](), "The zones that models may start in."),
		form.Maybe("evenly", &d.Evenly, form.Bool(), "Shares the models among the zones as equally as can be."),
		form.Maybe("choose", &d.Choose, form.Bool(), "The side picks one of the zones, and all start in it.").Since(2),
		form.Maybe("near_posts", &d.NearPosts, reach(), "The posts start anywhere in their zones, and the models are shared among them, within this distance.").Since(2),
		form.Maybe("apart", &d.Apart, reach(), "The least gap between two models."),
		form.Maybe("together", &d.Together, reach(), "The greatest gap between two models."),
	}
}

func (p *Post) fields() []form.Field {
	fields := []form.Field{
		p.idField(),
		form.Maybe("name", &p.Name, form.Text(maxName), "The name that players see.").Since(2),
		form.Need("profile", &p.Profile, form.Word[ProfileID](), "The kind of model."),
		form.Need("at", &p.At, point(), "Where it starts."),
		level(&p.Level),
		form.Maybe("waits", &p.Waits, form.Bool(), "It cannot act or be attacked until a trigger has it join.").Since(2),
		form.Maybe("zone", &p.Zone, form.Word[ID](), "The spawn zone that shuts when it is removed."),
		form.Maybe("unless", &p.Unless, form.Word[ID](), "A zone. If an enemy has set up in it, the post is left out.").Since(2),
	}
	for _, option := range p.optionFields() {
		fields = append(fields, option.Since(2))
	}
	return fields
}

func (m *Member) idField() form.Field {
	return form.Maybe("id", &m.ID, form.Word[ID](), "What conditions and actions call it.").Since(2)
}

// episodeFields are a member's keys in an episode. In a cast file it has no id.
func (m *Member) episodeFields() []form.Field {
	return append([]form.Field{m.idField()}, m.fields()...)
}

func (m *Member) fields() []form.Field {
	return append([]form.Field{
		form.Maybe("name", &m.Name, form.Text(maxName), "The name that players see."),
		form.Need("profile", &m.Profile, form.Word[ProfileID](), "The kind of model."),
		form.Default("count", &m.Count, form.Whole[int](1, MaxModels), func() int { return 1 }, "The number of such models. The default is 1."),
	}, m.optionFields()...)
}

func (m *Member) optionFields() []form.Field {
	return []form.Field{
		form.Some("weapons", &m.Weapons, form.Word[WeaponID](), "Attacks chosen or bought."),
		form.Some("improve", &m.Improve, form.Word[WeaponID](), "Attacks made surer."),
		form.Some("effects", &m.Effects, form.Word[EffectID](), "Special effects added."),
		form.Some("without", &m.Without, form.Word[EffectID](), "Special effects given up."),
		form.Some("raise", &m.Raise, form.Word[StatID](), "Attributes raised, once for each mention."),
		form.Some("lower", &m.Lower, form.Word[StatID](), "Attributes lowered, once for each mention."),
	}
}

func (e *Episode) searchFields(s *Search) []form.Field {
	return s.fields(!slices.ContainsFunc(e.Zones, func(z Zone) bool { return z.ID == s.In }) || e.Piece(s.In) != nil)
}
