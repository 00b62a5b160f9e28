package maps

import (
	"deadair/maps/internal/form"
	"deadair/physics"
)

func (t *Trigger) fields() []form.Field {
	return []form.Field{
		form.Need("id", &t.ID, form.Word[ID](), "What conditions and reports call it."),
		form.Maybe("name", &t.Name, form.Text(maxName), "What the editor calls it, and the score calls its points."),
		form.Maybe("repeat", &t.Repeat, form.Bool(), "It is judged only as each turn ends, and may fire every turn."),
		form.Maybe("chance", &t.Chance, form.Whole[int](1, dieFaces), "It is judged only as each turn ends, and fires if a D6 shows this or more."),
		conditions("when", &t.When, "Conditions that must all hold."),
		form.Rows("do", &t.Do, action(), MaxClauses, "What happens, in order."),
	}
}

func (o *Objective) fields() []form.Field {
	when := conditions("when", &o.When, "Conditions that must all hold.")
	return []form.Field{
		form.Need("id", &o.ID, form.Word[ID](), "What conditions and reports call it."),
		form.Need("side", &o.Side, form.Word[SideID](), "Whose objective it is."),
		form.Maybe("text", &o.Text, form.Text(MaxLine), "What the player must do."),
		when,
		form.Maybe("points", &o.Points, form.Whole[int](-MaxScore, MaxScore), "The victory points."),
		form.Maybe("ends", &o.Ends, form.Bool(), "Winning it ends the game."),
		conditions("shown", &o.Shown, "Keeps it secret until these all hold."),
	}
}

func (s *Switch) fields() []form.Field {
	return []form.Field{
		form.Need("id", &s.ID, form.Word[ID](), "What conditions call it."),
		form.Maybe("name", &s.Name, form.Text(maxName), "The name that players see."),
		form.Default("style", &s.Style, form.Choice(SwitchStyles()), func() Style { return SwitchStyles()[0] }, "Its look."),
		form.Need("at", &s.At, point(), "Where it stands."),
		level(&s.Level),
		form.Some("needs", &s.Needs, form.Word[ID](), "Items that must have been brought to it."),
	}
}

func (s *Solo) fields() []form.Field {
	return []form.Field{
		form.Maybe("opponent", &s.Opponent, form.Word[string](), "The level of the computer that set-up offers first."),
	}
}

func level(v *physics.Storeys) form.Field {
	return form.Maybe("level", v, form.Whole[physics.Storeys](0, MaxHeight), "The height of the roof that it is on, in storeys.").Since(2)
}

func conditions(key string, list *[]Condition, help string) form.Field {
	return form.Rows(key, list, condition(), MaxClauses, help).Since(2)
}

func condition() form.Type[Condition] {
	return form.Variant("condition", ConditionKinds(), NewCondition,
		func(c *Condition) []form.Field { return slotFields(c.Slots()) })
}

func action() form.Type[Action] {
	return form.Variant("action", ActionKinds(), NewAction,
		func(a *Action) []form.Field { return slotFields(a.Slots()) })
}

func slotFields(slots []Slot) []form.Field {
	fields := make([]form.Field, len(slots))
	for i, s := range slots {
		switch {
		case s.ID != nil:
			fields[i] = slotField(s, s.ID, form.Word[ID](), "")
		case s.Number != nil:
			fields[i] = slotField(s, s.Number, form.Whole[int](s.Min, s.Max), s.Usual)
		case s.Length != nil:
			fields[i] = slotField(s, s.Length, inches(physics.Length(s.Min), physics.Length(s.Max)), physics.Length(s.Usual))
		case s.Text != nil:
			fields[i] = slotField(s, s.Text, form.Text(MaxLine), "")
		case s.Flag != nil:
			fields[i] = slotField(s, s.Flag, form.Bool(), false)
		case s.Max == 1:
			fields[i] = form.Need(s.Key, s.Parts, form.Single[[]Condition](condition()), s.Help)
		default:
			fields[i] = form.Need(s.Key, s.Parts, form.TableList[[]Condition](condition(), s.Max), s.Help)
		}
	}
	return fields
}

func slotField[T comparable](s Slot, v *T, t form.Type[T], usual T) form.Field {
	if s.Optional {
		return form.Default(s.Key, v, t, func() T { return usual }, s.Help)
	}
	return form.Need(s.Key, v, t, s.Help)
}
