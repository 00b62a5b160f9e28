package maps

// Verdict is how a game went for one side.
type Verdict string

// The verdicts.
const (
	Victory Verdict = "won"
	Defeat  Verdict = "lost"
	Draw    Verdict = "drawn"
)

// Verdicts lists them all.
func Verdicts() []Verdict { return []Verdict{Victory, Defeat, Draw} }
