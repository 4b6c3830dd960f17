# Every file of the WebAssembly engine, the libraries' too, must agree on these.
add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128 -ffp-contract=off)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
