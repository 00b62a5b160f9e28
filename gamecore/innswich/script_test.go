package innswich

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
)

func TestTheComputerPlaysAStory(t *testing.T) { ruletest.CheckErrands(t, Rules()) }
