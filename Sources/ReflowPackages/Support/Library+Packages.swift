import ReflowInterpreter

extension Library {
    /// What the models of packages cannot say in source.
    package mutating func declarePackageSupport() {
        define("_Model") { type in
            Reflection.declareKeyPaths(&type)
            Reflection.declareCases(&type)
            Reflection.declareTypes(&type)
        }
        define(SafeSymbol.typeName, conformances: ["Hashable", "RawRepresentable"], SafeSymbol.define)
        define("_RemoteImage")
        inertMethods(PackageModel.remoteImageOptions.map { Symbol($0) }, on: "_RemoteImage")
    }
}
