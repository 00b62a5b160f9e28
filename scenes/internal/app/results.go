package app

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/internal/words"
	"deadair/maps"
)

// OpponentName names the level that a result was against.
func OpponentName(level gamecore.Level) string {
	if level == "" {
		return "The rules"
	}
	return LevelButton(level).Label
}

// Against is the phrase for a result's opponent, as in "against Normal".
func Against(level gamecore.Level) string {
	switch level {
	case "":
		return "against the rules"
	case gamecore.Book:
		return "against the book"
	default:
		return "against " + OpponentName(level)
	}
}

// OutcomeName is "Won", "Drew" or "Lost".
func OutcomeName(o maps.Verdict) string {
	return map[maps.Verdict]string{maps.Victory: "Won", maps.Draw: "Drew", maps.Defeat: "Lost"}[o]
}

// Scoreline tells a result in brief, as in "Won 12–5", or "Won in 7 turns" if nobody scored.
func Scoreline(r *record.Result) string {
	if r.Points == 0 && r.Rival == 0 {
		return OutcomeName(r.Outcome) + " in " + words.Count(r.Turn, "turn")
	}
	return fmt.Sprintf("%s %d–%d", OutcomeName(r.Outcome), r.Points, r.Rival)
}
