import ReflowInterpreter
import ReflowLayout

extension PinnedViews: NativeOptions {
    package static let typeName: Symbol = "PinnedScrollableViews"
    static var named: KeyValuePairs<Symbol, PinnedViews> {
        ["sectionHeaders": .sectionHeaders, "sectionFooters": .sectionFooters]
    }
}
