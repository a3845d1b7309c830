import ReflowInterpreter
import ReflowLayout

extension SafeAreaRegions: NativeOptions {
    package static let typeName: Symbol = "SafeAreaRegions"
    static var named: KeyValuePairs<Symbol, SafeAreaRegions> {
        ["container": .container, "keyboard": .keyboard, "all": .all]
    }
}
