import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareControls() {
        library.define(StyleConfiguration.typeName, StyleConfiguration.define)
        declareButtons()
        declareLabels()
        declareToggles()
        declareNumberControls()
        declareTextFields()
        declarePickers()
        declareIndicators()
    }
}
