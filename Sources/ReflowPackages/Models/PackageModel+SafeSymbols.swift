extension PackageModel {
    static let safeSymbols: PackageModel = PackageModel(
        name: "SFSafeSymbols", landmark: "SFSymbol.swift",
        source: #"""
            public extension Image {
                init(systemSymbol: SFSymbol, variableValue: Double? = nil) { self.init(systemName: systemSymbol.rawValue) }
            }

            public extension UIImage {
                convenience init(systemSymbol: SFSymbol, withConfiguration: Untyped? = nil) {
                    self.init(systemName: systemSymbol.rawValue)!
                }
            }

            public extension Label {
                init(_ title: Untyped, systemSymbol: SFSymbol?) {
                    self.init(title, systemImage: systemSymbol?.rawValue ?? "")
                }
            }

            public extension Button {
                init(_ title: Untyped, systemSymbol: SFSymbol, role: ButtonRole? = nil, action: @escaping () -> Void) {
                    self.init(title, systemImage: systemSymbol.rawValue, role: role, action: action)
                }
            }

            public extension ContentUnavailableView {
                init(_ title: Untyped, systemSymbol: SFSymbol, description: Text? = nil) {
                    self.init(title, systemImage: systemSymbol.rawValue, description: description)
                }
            }
            """#)
}
