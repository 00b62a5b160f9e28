package maps

import "deadair/maps/internal/form"

func (s *Season) fields() []form.Field {
	return []form.Field{
		form.Version("format", SeasonFormat, "The version of the season format."),
		form.Maybe("title", &s.Title, form.Text(maxName), "The name that players see."),
		form.Maybe("synopsis", &s.Synopsis, form.Text(MaxSynopsis), "What it is about."),
		form.Maybe("poster", &s.Poster, form.Choice(Motifs()), "The picture on its poster. By default, its first episode's."),
		form.Need("rules", &s.Rules, form.Word[RulesID](), "The ruleset of all its episodes."),
		form.Tables("character", &s.Characters, (*Character).fields, MaxClauses, "Those whom its lines can name."),
		form.Tables("counter", &s.Counters, (*SeasonCounter).fields, MaxClauses, "The counters that carry over."),
		form.Tables("episode", &s.Chapters, (*Chapter).fields, MaxChapters, "Its episodes. It starts with the first."),
		form.Tables("ending", &s.Endings, (*Ending).fields, MaxChapters, "The ways in which it can finish."),
	}
}

func (c *Character) fields() []form.Field {
	return []form.Field{
		form.Need("id", &c.ID, form.Word[ID](), "The id of a model or a post in its episodes."),
		form.Maybe("history", &c.History, form.Text(MaxLine), "Who this is."),
		form.Maybe("farewell", &c.Farewell, form.Text(MaxLine), "A caption for after the episode in which this one dies."),
	}
}

func (c *SeasonCounter) fields() []form.Field {
	return []form.Field{
		form.Need("id", &c.ID, form.Word[ID](), "What the season and its episodes call it."),
		form.Maybe("name", &c.Name, form.Text(maxName), "What players see. With none, it is hidden."),
		form.Maybe("text", &c.Text, form.Text(MaxLine), "What it counts, and why that matters."),
	}
}

func (c *Chapter) fields() []form.Field {
	return []form.Field{
		form.Need("id", &c.ID, form.Word[ID](), "What the season calls it. With no file, the id of a built-in episode."),
		form.Maybe("file", &c.File, bareName("the season's own folder"), "The episode's file, beside the season's."),
		cues("before", &c.Before, "What is said and counted before it."),
		cues("after", &c.After, "What is said and counted after it."),
		form.Rows("next", &c.Next, form.Inline((*Link).fields), MaxLinks, "The ways on. By default the next episode follows, or else the first ending."),
	}
}

func (l *Link) fields() []form.Field {
	return []form.Field{
		form.Need("to", &l.To, form.Word[ID](), "A later episode, or an ending."),
		form.Maybe("choice", &l.Choice, form.Text(maxName), "Leaves it to the player, in these words."),
		seasonConditions(&l.When),
	}
}

func (e *Ending) fields() []form.Field {
	return []form.Field{
		form.Need("id", &e.ID, form.Word[ID](), "What the season calls it."),
		form.Maybe("title", &e.Title, form.Text(maxName), "The name that players see."),
		form.Maybe("good", &e.Good, form.Bool(), "The cast has come through."),
		cues("text", &e.Text, "What is said."),
	}
}

func cues(key string, list *[]Cue, help string) form.Field {
	blank := func(kind ActionKind) Cue { return Cue{Kind: kind} }
	return form.Rows(key, list, form.Variant("cue", []ActionKind{DoSay, DoAdd}, blank, (*Cue).fields), MaxClauses, help)
}

func (c *Cue) fields() []form.Field {
	if c.Kind == DoAdd {
		return []form.Field{
			form.Need("add", &c.Add, form.Whole[int](-MaxCount, MaxCount), "How much to add."),
			form.Need("counter", &c.Counter, form.Word[ID](), "The counter."),
			seasonConditions(&c.When),
		}
	}
	return []form.Field{
		form.Need("say", &c.Text, form.Text(MaxLine), "A line of dialogue, or a caption."),
		form.Maybe("by", &c.By, form.Word[ID](), "The character who says it."),
		form.Maybe("otherwise", &c.Otherwise, form.Text(MaxLine), "What someone else says if that one is not alive. By default, nothing."),
		seasonConditions(&c.When),
	}
}

func seasonConditions(list *[]SeasonCondition) form.Field {
	const not = "not"
	blank := func(kind SeasonConditionKind) SeasonCondition { return SeasonCondition{Kind: kind, Not: kind == not} }
	plain := form.Variant("test", SeasonConditionKinds(), blank, (*SeasonCondition).fields)
	negated := plain
	negated.Read = func(r *form.Reader, n *form.Node) SeasonCondition {
		c := plain.Read(r, n)
		c.Not = true
		return c
	}
	either := form.Variant("condition", append(SeasonConditionKinds(), not), blank, func(c *SeasonCondition) []form.Field {
		if c.Not {
			return []form.Field{form.Need(not, c, negated, "A condition that does not hold.")}
		}
		return c.fields()
	})
	return form.Listed("when", list, either, MaxClauses, "Conditions that must all hold.")
}

func (c *SeasonCondition) fields() []form.Field {
	key := string(c.Kind)
	thing := func(help string) form.Field { return form.Need(key, &c.Thing, form.Word[ID](), help) }
	in := form.Maybe("in", &c.In, form.Word[ID](), "The episode. By default, the one last played.")
	switch c.Kind {
	case AfterResult:
		return []form.Field{form.Need(key, &c.Result, form.Choice(Verdicts()), "How it went for the cast."), in}
	case AfterWon:
		return []form.Field{thing("The objective that was won."), in}
	case AfterFired:
		return []form.Field{thing("The trigger that fired."), in}
	case AfterPlayed:
		return []form.Field{thing("The episode that has been played.")}
	case WhileCounter:
		least := form.Default("at_least", &c.Number, form.Whole[int](-MaxCount, MaxCount), func() int { return 1 }, "What it has reached. The default is 1.")
		return []form.Field{thing("The counter."), least}
	case WhileAlive:
		return []form.Field{thing("The character who is in the cast, and alive.")}
	case WhileLiving:
		return []form.Field{form.Need(key, &c.Number, form.Whole[int](1, MaxModels), "At least this many of the cast are alive.")}
	}
	return nil
}
