import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareContainers() {
        library.define(Dismissal.typeName, Dismissal.define)
        // These options are read by name, so one that is spelled out in full is the same as its implicit member.
        for name in [
            "ToolbarItemPlacement", "ToolbarPlacement", "ControlSize", "ButtonRole", "Visibility",
            "NavigationSplitViewColumn", "PresentationAdaptation",
        ] as [Symbol] {
            library.define(name) { $0.unknownStaticMember { $0.name.asValue } }
        }
        declareLists()
        declareTables()
        declareGroupings()
        declareUnavailableContent()
        declareNavigation()
        declareBars()
        declareTabs()
        declarePresentations()
    }
}
