package gamecore

// News is what a roll means for one side.
type News int8

// The kinds of news. A roll that only gives a number, or is between other sides, is NoNews.
const (
	BadNews News = iota - 1
	NoNews
	GoodNews
)

// News says what a roll that has been made means for a side.
func (b *Board) News(r *Roll, side Side) News {
	if r.Outcome == "" || r.Need == 0 && r.AtMost == 0 && !r.Opposed && !r.Success {
		return NoNews
	}
	forRoller := BadNews
	if r.Success != r.Unwanted {
		forRoller = GoodNews
	}
	rolls := b.Has(r.By)
	opposed := b.Has(r.Against)
	switch {
	case rolls && b.Model(r.By).Side == side:
		return forRoller
	case opposed && b.Model(r.Against).Side == side:
		return -forRoller
	case opposed && !rolls:
		return forRoller
	case rolls && (!opposed || b.Model(r.Against).Side == b.Model(r.By).Side):
		return -forRoller
	}
	return NoNews
}

// Parties names who makes a roll and against whom, as in "Ted against Zombie". It is empty if the roll is nobody's.
func (b *Board) Parties(r *Roll) string {
	switch {
	case b.Has(r.By) && b.Has(r.Against) && r.By != r.Against:
		return b.Model(r.By).Name + " against " + b.Model(r.Against).Name
	case b.Has(r.By):
		return b.Model(r.By).Name
	case b.Has(r.Against):
		return "Against " + b.Model(r.Against).Name
	}
	return ""
}
