package tutorial

import "deadair/gamecore"

// The ruleset's identifiers that the lessons look for. Saves hold them, so they are stable.
const (
	askOrders     gamecore.QuestionID = "orders"
	askTokens     gamecore.QuestionID = "tokens"
	askFreeAttack gamecore.QuestionID = "free-attack"

	fire      gamecore.Verb = "shoot"
	strike    gamecore.Verb = "strike"
	fortify   gamecore.Verb = "barricade"
	clearJam  gamecore.Verb = "clear-jam"
	turnAbout gamecore.Verb = "turn"
	encore    gamecore.Verb = "encore"

	luckRule         gamecore.RuleID = "luck-pool"
	appreciationRule gamecore.RuleID = "audience-appreciation"
	barricadeRule    gamecore.RuleID = "barricades"
	bodyRule         gamecore.RuleID = "living-dead"
	simplestCard     gamecore.RuleID = "stirring-speech"
	infectionRule    gamecore.RuleID = "zombie-infection"

	actionPhase, endPhase = "Action phase", "End phase"
)

// The cast, in the episode's order.
const (
	mack gamecore.ModelID = 1 + iota
	rosa
	biscuit
	earl
)

func isSurvivor(id gamecore.ModelID) bool { return id >= mack && id <= earl }

// lesson is something to learn, by the name that the player sees.
type lesson string

const (
	moving       lesson = "Move"
	shooting     lesson = "Shoot"
	luck         lesson = "Luck"
	barricades   lesson = "Barricades"
	tokens       lesson = "Tokens"
	melee        lesson = "Melee"
	rising       lesson = "The dead rise"
	attacked     lesson = "Being attacked"
	infection    lesson = "Infection"
	score        lesson = "The score"
	cards        lesson = "Event cards"
	appreciation lesson = "Audience Appreciation"
	facing       lesson = "Facing"
	groups       lesson = "Moving a group"
)

// lessons lists them in the order that they usually come.
func lessons() []lesson {
	return []lesson{moving, shooting, luck, barricades, attacked, infection, score, tokens, cards, melee, appreciation, facing, groups, rising}
}
