package maps

import (
	"deadair/maps/internal/form"
	"deadair/physics"
)

// The fields methods are the file format: they drive the reader, the writer and
// the published schema.

const usualTurns = 30

func (e *Episode) fields() []form.Field {
	table := form.Table("table", e.Table.fields, "The playing surface.")
	table.Required = true
	return []form.Field{
		form.Version("format", Format, "The version of the episode format."),
		form.Maybe("title", &e.Title, form.Text(maxName), "The name that players see."),
		form.Maybe("synopsis", &e.Synopsis, form.Text(MaxSynopsis), "The story, in a few sentences."),
		form.Maybe("rules", &e.Rules, form.Word[RulesID](), "The ruleset. A file with sides needs one."),
		form.Maybe("night", &e.Night, form.Bool(), "Whether it is dark."),
		form.Some("specials", &e.Specials, form.Word[Special](), "Special rules, in the ruleset's words."),
		table,
		form.Tables("side", &e.Sides, (*Side).fields, MaxSides, "The sides, in the order they deploy. A file with none is a map."),
		form.Tables("zone", &e.Zones, (*Zone).fields, MaxEntries, "Regions of the table, each given by points, at or near."),
		form.Tables("item", &e.Items, (*Item).fields, MaxEntries, "Things that can be carried."),
		form.Tables("exit", &e.Exits, (*Exit).fields, MaxEntries, "Ways off the table."),
		form.Tables("search", &e.Searches, (*Search).fields, MaxEntries, "Places to search."),
		form.Tables("spawn", &e.Spawns, (*Spawn).fields, MaxEntries, "Reinforcements that come in every end phase."),
		form.Table("end", e.endFields, "When play stops, besides when a side is beaten or has left."),
		form.Tables("score", &e.Scores, (*Score).fields, MaxEntries, "Victory points."),
		form.Tables("terrain", &e.Terrain, (*Terrain).fields, MaxPieces, "The pieces of terrain."),
	}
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

func (t *Table) fields() []form.Field {
	return []form.Field{
		form.Need("width", &t.Width, inches(MinTable, MaxTable), "Inches from west to east."),
		form.Need("depth", &t.Depth, inches(MinTable, MaxTable), "Inches from north to south."),
		form.Default("ground", &t.Ground, form.Choice(Grounds()), func() Ground { return Grounds()[0] }, "The look of the bare table."),
		form.Maybe("picture", &t.Picture, pictureName(), "A PNG, JPEG or WebP in the episode's own folder, stretched over the table."),
	}
}

func (t *Terrain) fields() []form.Field {
	return []form.Field{
		form.Need("kind", &t.Kind, form.Choice(physics.Kinds()), "How the piece acts on movement and sight."),
		form.Default("style", &t.Style, form.Word[Style](), t.usualStyle, "Its look, from those of its kind."),
		form.Maybe("id", &t.ID, form.Word[ID](), "What zones and searches call it."),
		form.Maybe("name", &t.Name, form.Text(maxName), "The name that players see."),
		form.Need("points", &t.Points, form.List[[]physics.Point](point()), "The line, or the corners of the polygon."),
		form.Default("thickness", &t.Thickness, inches(10, MaxThickness), t.usualThickness, "The width of a line, or of a building's walls."),
		form.Default("height", &t.Height, form.Whole[physics.Storeys](0, MaxHeight), t.usualHeight, "Storeys of two inches."),
		form.Maybe("locked", &t.Locked, form.Bool(), "Keeps a door or window shut to everyone."),
		form.Maybe("fortifiable", &t.Fortifiable, form.Bool(), "Lets each two-inch section of an obstacle be barricaded."),
		form.Maybe("perilous", &t.Perilous, form.Bool(), "Makes a polygon a perilous area, under rules that have them."),
	}
}

func (z *Zone) fields() []form.Field {
	return []form.Field{
		form.Need("id", &z.ID, form.Word[ID](), "What the rest of the file calls it."),
		form.Some("points", &z.Points, point(), "A polygon, which holds the bases whose centres are inside."),
		form.Maybe("at", &z.At, optionalPoint(), "The centre of a circle, which holds the bases that touch it."),
		form.Some("near", &z.Near, form.Word[ID](), "Terrain ids, terrain styles and table edges."),
		form.Maybe("within", &z.Within, reach(), "The greatest distance from a base's rim to at, or to anything in near."),
	}
}

func (it *Item) fields() []form.Field {
	return []form.Field{
		form.Need("id", &it.ID, form.Word[ID](), "What exits call it."),
		form.Maybe("name", &it.Name, form.Text(maxName), "The name that players see."),
		form.Default("style", &it.Style, form.Choice(ItemStyles()), func() Style { return ItemStyles()[0] }, "Its look."),
		form.Need("at", &it.At, point(), "Where it starts."),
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
		form.Maybe("needs", &x.Needs, form.Word[ID](), "An item that must have been brought to the zone."),
		form.Maybe("together", &x.Together, form.Bool(), "Everyone in the zone leaves at once, and the episode ends."),
		form.Maybe("spares", &x.Spares, form.Bool(), "With together: those left behind are not lost, unless all of them are helpless.").Since(2),
	}
}

func (s *Search) fields() []form.Field {
	return []form.Field{
		form.Need("id", &s.ID, form.Word[ID](), "Tells it from other searches."),
		form.Maybe("name", &s.Name, form.Text(maxName), "The name that players see."),
		form.Need("in", &s.In, form.Word[ID](), "The building or other polygon that the searcher must stand in."),
		form.Maybe("once", &s.Once, form.Bool(), "Allows a single search in the whole episode."),
		form.Need("finds", &s.Finds, form.List[[]Find](form.Word[Find]()), "What each of the die's six faces turns up."),
	}
}

func (s *Spawn) fields() []form.Field {
	return []form.Field{
		form.Need("id", &s.ID, form.Word[ID](), "Tells it from other spawns."),
		form.Need("side", &s.Side, form.Word[SideID](), "The side that it reinforces."),
		form.Need("zones", &s.Zones, form.List[[]ID](form.Word[ID]()), "Where the models may arrive."),
		form.Maybe("clear", &s.Clear, reach(), "The least distance from any enemy."),
		form.Need("ratings", &s.Ratings, form.List[[]Ratings](form.Whole[Ratings](0, MaxRatings)), "What each of the die's six faces gives to spend."),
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
		form.Tables("post", &s.Posts, (*Post).fields, MaxEntries, "Free models that each keep a zone."),
		form.Tables("model", &s.Models, (*Member).fields, MaxModels, "The ready cast."),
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
	return []form.Field{
		form.Need("profile", &p.Profile, form.Word[ProfileID](), "The kind of model."),
		form.Need("at", &p.At, point(), "Where it starts."),
		form.Maybe("zone", &p.Zone, form.Word[ID](), "The spawn zone that shuts when it is removed."),
		form.Maybe("unless", &p.Unless, form.Word[ID](), "A zone. If an enemy has set up in it, the post is left out.").Since(2),
	}
}

func (m *Member) fields() []form.Field {
	return []form.Field{
		form.Maybe("name", &m.Name, form.Text(maxName), "The name that players see."),
		form.Need("profile", &m.Profile, form.Word[ProfileID](), "The kind of model."),
		form.Default("count", &m.Count, form.Whole[int](1, MaxModels), func() int { return 1 }, "The number of such models. The default is 1."),
		form.Some("weapons", &m.Weapons, form.Word[WeaponID](), "Attacks chosen or bought."),
		form.Some("improve", &m.Improve, form.Word[WeaponID](), "Attacks made surer."),
		form.Some("effects", &m.Effects, form.Word[EffectID](), "Special effects added."),
		form.Some("without", &m.Without, form.Word[EffectID](), "Special effects given up."),
		form.Some("raise", &m.Raise, form.Word[StatID](), "Attributes raised, once for each mention."),
		form.Some("lower", &m.Lower, form.Word[StatID](), "Attributes lowered, once for each mention."),
	}
}
