package seasonui

import (
	"fmt"

	"deadair/gamecore/season"
	"deadair/internal/words"
)

// Progress says in a few words how far a season has got.
func Progress(s season.Summary) string {
	switch {
	case s.Living == 0:
		return "Cancelled after " + words.Count(s.Aired, "episode")
	case s.Over:
		return fmt.Sprintf("Finished, with %d alive", s.Living)
	}
	return fmt.Sprintf("Episode %d of %s", s.Aired+1, Span(s.Fewest, s.Most))
}

// Span writes a number that is not yet settled, as in "7 or 8".
func Span(fewest, most int) string {
	switch most - fewest {
	case 0:
		return fmt.Sprint(most)
	case 1:
		return fmt.Sprintf("%d or %d", fewest, most)
	}
	return fmt.Sprintf("%d to %d", fewest, most)
}
