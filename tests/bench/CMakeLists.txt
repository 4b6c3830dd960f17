find_package(benchmark REQUIRED)

add_executable(gridpress_bench bench.cpp)
target_link_libraries(gridpress_bench PRIVATE app benchmark::benchmark_main)
