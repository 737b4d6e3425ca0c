// Stands in for the Windows SDK.
