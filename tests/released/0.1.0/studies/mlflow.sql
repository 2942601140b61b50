BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('a8f7c2d654e9');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, exclude_content BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('pacexp.artifacts','file:///lab/outputs/artifacts',1);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','file:///lab/outputs/artifacts/0','active',1798565780726,1798565780726,'default');
INSERT INTO "experiments" VALUES(1,'pacexp','file:///lab/outputs/artifacts','active',1798565780798,1798565780798,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('score_mean',42.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('score_median',42.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('score_std',1.69705627484771390811e+01,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.94474456834096315555e+02,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('score_min',30.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0028825,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.133521,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('seconds',2.05245479992299806326e-02,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',205484032.0,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('compile_seconds',2.53248935800002072937e+00,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('wall_seconds',2.67745170003763632848e-02,1798565783712,0,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('game.score',54.0,1798565781081,1,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565781081,1,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565781081,1,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565781081,1,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565781081,1,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565781081,1,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001721,1798565781081,1,0,'28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('score_mean',46.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('score_median',46.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('score_std',1.13137084989847611635e+01,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.47649637889397553178e+02,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('score_min',38.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',2.25650000000000025904e-03,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.072707,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('seconds',2.17404000068199820816e-03,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',207601664.0,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('compile_seconds',4.16279999626567587256e-05,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('wall_seconds',5.95207200003642356023e-02,1798565783942,0,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('game.score',54.0,1798565783873,1,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565783873,1,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565783873,1,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565783873,1,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565783873,1,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565783873,1,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001755,1798565783873,1,0,'90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('score_mean',16.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('score_median',16.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('score_std',1.41421356237309514547e+00,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('score_ci_low',3.29379526382530585237e+00,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('score_ci_high',2.87062047361746941476e+01,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('score_max',17.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',1.72099999999999987362e-03,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.030126,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('seconds',1.33898600142856594175e-03,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',207486976.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('wall_seconds',2.69389639997825725004e-02,1798565784159,0,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('game.score',17.0,1798565784131,1,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565784131,1,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565784131,1,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565784131,1,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565784131,1,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565784131,1,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001421,1798565784131,1,0,'aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('score_mean',17.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('score_median',17.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('score_std',2.82842712474619029094e+00,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('score_ci_high',4.24124094723493882952e+01,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('score_max',19.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',1.51550000000000013693e-03,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.028683,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('seconds',1.2133399995946092531e-03,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',207486976.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('wall_seconds',4.3658207998305442743e-02,1798565784345,0,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('game.score',19.0,1798565784300,1,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565784300,1,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565784300,1,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565784300,1,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565784300,1,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565784300,1,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001369,1798565784300,1,0,'f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('score_mean',46.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('score_median',46.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('score_std',1.13137084989847611635e+01,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.47649637889397553178e+02,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('score_min',38.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',2.25650000000000025904e-03,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.072707,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('seconds',2.17404000068199820816e-03,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',207601664.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('compile_seconds',4.16279999626567587256e-05,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('wall_seconds',5.95207200003642356023e-02,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('jobs',4.0,1798565785356,0,0,'9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('score_mean',17.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('score_median',17.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('score_std',1.41421356237309514547e+00,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('score_ci_low',4.29379526382530585237e+00,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('score_ci_high',2.97062047361746941467e+01,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('score_min',16.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('score_max',18.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',2.68100000000000022321e-03,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.122188,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('seconds',2.02990560010221088305e-02,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',183377920.0,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('compile_seconds',3.6645879199932096526e-01,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('wall_seconds',0.0256506840014481,1798565789302,0,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('game.score',16.0,1798565788867,1,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565788867,1,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565788867,1,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565788867,1,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565788867,1,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565788867,1,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001666,1798565788867,1,0,'089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('score_mean',16.5,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('score_median',16.5,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('score_std',1.2020815280171307293e+01,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.24502740257484887818e+02,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('score_min',8.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('score_max',25.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0017175,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.025617,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('seconds',1.23579300088749732822e-03,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',188264448.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('wall_seconds',1.76260219996038358658e-02,1798565789463,0,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('game.score',25.0,1798565789444,1,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565789444,1,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565789444,1,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565789444,1,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565789444,1,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565789444,1,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001554,1798565789444,1,0,'dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('score_mean',15.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('score_median',15.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('score_std',7.07106781186547550532e+00,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('score_ci_high',7.85310236808734600782e+01,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('score_min',10.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('score_max',20.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',1.92400000000000014586e-03,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.034975,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('seconds',1.30071399871667381376e-03,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',188715008.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('wall_seconds',0.0206918100011535,1798565789838,0,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('game.score',20.0,1798565789816,1,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565789816,1,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565789816,1,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565789816,1,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565789816,1,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565789816,1,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001691,1798565789816,1,0,'58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('score_mean',19.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('score_median',19.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('score_std',5.65685424949238058189e+00,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('score_ci_high',6.98248189446987765904e+01,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('score_max',23.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0019345,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.033252,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('seconds',1.31493099797808099538e-03,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',188715008.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('wall_seconds',2.34686280000460101291e-02,1798565790027,0,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('game.score',23.0,1798565790001,1,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565790001,1,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565790001,1,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565790001,1,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565790001,1,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565790001,1,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.00171,1798565790001,1,0,'3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('score_mean',15.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('score_median',15.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('score_std',7.07106781186547550532e+00,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('score_ci_high',7.85310236808734600782e+01,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('score_min',10.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('score_max',20.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',1.92400000000000014586e-03,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.034975,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('seconds',1.30071399871667381376e-03,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',188715008.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('wall_seconds',0.0206918100011535,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('gain_mean',-4.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('gain_ci_low',-1.67062047361746941471e+01,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('gain_ci_high',8.70620473617469414762e+00,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('default_score_mean',19.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('jobs',4.0,1798565790752,0,0,'e588360430e449cab4197d936cf858b6');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('score_mean',29.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('score_median',29.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('score_std',5.65685424949238058189e+00,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('score_ci_high',7.98248189446987765904e+01,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('score_min',25.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('score_max',33.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',3.31449999999999973809e-03,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.195656,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('seconds',3.47545029999309917911e-02,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',165609472.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('rank',1.0,1798565795587,0,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('game.score',25.0,1798565794944,1,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565794944,1,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565794944,1,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565794944,1,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565794944,1,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565794944,1,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001592,1798565794944,1,0,'ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('score_mean',56.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('score_median',56.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('score_std',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('score_ci_low',56.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('score_ci_high',56.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('score_min',56.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('score_max',56.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',8.98484999999999839337e-02,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('move_ms_max',3.951957,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('seconds',4.98857859984127571806e-02,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',175783936.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('rank',1.0,1798565795588,0,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('game.score',56.0,1798565794754,1,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565794754,1,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565794754,1,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565794754,1,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565794754,1,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565794754,1,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.095286,1798565794754,1,0,'cf4e960cd089455ea564b31619e0a660');
INSERT INTO "latest_metrics" VALUES('entries_ranked',2.0,1798565796177,0,0,'6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "latest_metrics" VALUES('entries_failed',0.0,1798565796177,0,0,'6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "latest_metrics" VALUES('games',4.0,1798565796177,0,0,'6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "latest_metrics" VALUES('games_saved',0.0,1798565796177,0,0,'6d6bece74ab34e008a9d1294a87c685b');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('games',2.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('score_mean',42.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('score_median',42.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('score_std',1.69705627484771390811e+01,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.94474456834096315555e+02,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('score_min',30.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0028825,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.133521,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('seconds',2.05245479992299806326e-02,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',205484032.0,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',2.53248935800002072937e+00,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',2.67745170003763632848e-02,1798565783712,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.score',30.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.004044,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',0,0);
INSERT INTO "metrics" VALUES('game.score',54.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001721,1798565781081,'28242fb7b50e42a88c02d0b144bfc96d',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('score_mean',46.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('score_median',46.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('score_std',1.13137084989847611635e+01,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.47649637889397553178e+02,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('score_min',38.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',2.25650000000000025904e-03,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.072707,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('seconds',2.17404000068199820816e-03,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',207601664.0,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',4.16279999626567587256e-05,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',5.95207200003642356023e-02,1798565783942,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.score',38.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002758,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',0,0);
INSERT INTO "metrics" VALUES('game.score',54.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001755,1798565783873,'90df89a7f0cd4d2e9e611efcd99c0b98',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('score_mean',16.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('score_median',16.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('score_std',1.41421356237309514547e+00,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',3.29379526382530585237e+00,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',2.87062047361746941476e+01,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('score_max',17.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',1.72099999999999987362e-03,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.030126,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('seconds',1.33898600142856594175e-03,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',207486976.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',2.69389639997825725004e-02,1798565784159,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002021,1798565784131,'aceb97f9583442e1aa44432ebaaba232',0,0);
INSERT INTO "metrics" VALUES('game.score',17.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565784131,'aceb97f9583442e1aa44432ebaaba232',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001421,1798565784131,'aceb97f9583442e1aa44432ebaaba232',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('score_mean',17.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('score_median',17.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('score_std',2.82842712474619029094e+00,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',4.24124094723493882952e+01,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('score_max',19.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',1.51550000000000013693e-03,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.028683,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('seconds',1.2133399995946092531e-03,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',207486976.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',4.3658207998305442743e-02,1798565784345,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001662,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',0,0);
INSERT INTO "metrics" VALUES('game.score',19.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001369,1798565784300,'f36379bb73064f8383ca0281e0b69e1b',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('score_mean',46.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('score_median',46.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('score_std',1.13137084989847611635e+01,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.47649637889397553178e+02,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('score_min',38.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',2.25650000000000025904e-03,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.072707,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('seconds',2.17404000068199820816e-03,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',207601664.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',4.16279999626567587256e-05,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',5.95207200003642356023e-02,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('jobs',4.0,1798565785356,'9731e1daf4844888a46ad75957b2b18f',0,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('score_mean',17.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('score_median',17.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('score_std',1.41421356237309514547e+00,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',4.29379526382530585237e+00,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',2.97062047361746941467e+01,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('score_min',16.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('score_max',18.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',2.68100000000000022321e-03,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.122188,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('seconds',2.02990560010221088305e-02,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',183377920.0,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',3.6645879199932096526e-01,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',0.0256506840014481,1798565789302,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.score',18.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.003696,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',0,0);
INSERT INTO "metrics" VALUES('game.score',16.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001666,1798565788867,'089ff915b73244c5bcab7ae86500dcbf',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('score_mean',16.5,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('score_median',16.5,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('score_std',1.2020815280171307293e+01,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.24502740257484887818e+02,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('score_min',8.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('score_max',25.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0017175,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.025617,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('seconds',1.23579300088749732822e-03,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',188264448.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',1.76260219996038358658e-02,1798565789463,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.score',8.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001881,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',0,0);
INSERT INTO "metrics" VALUES('game.score',25.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001554,1798565789444,'dc003fb451bd463fb42f1c555b9b4ea2',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('score_mean',15.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('score_median',15.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('score_std',7.07106781186547550532e+00,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',7.85310236808734600782e+01,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('score_min',10.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('score_max',20.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',1.92400000000000014586e-03,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.034975,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('seconds',1.30071399871667381376e-03,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',188715008.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',0.0206918100011535,1798565789838,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.score',10.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002157,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',0,0);
INSERT INTO "metrics" VALUES('game.score',20.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001691,1798565789816,'58af64b41dbb437ea38c207e4b4cbfc3',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('score_mean',19.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('score_median',19.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('score_std',5.65685424949238058189e+00,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',6.98248189446987765904e+01,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('score_max',23.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0019345,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.033252,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('seconds',1.31493099797808099538e-03,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',188715008.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',2.34686280000460101291e-02,1798565790027,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002159,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',0,0);
INSERT INTO "metrics" VALUES('game.score',23.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.00171,1798565790001,'3619cc4f3bdb4a8fafd0738e6ad6a5bf',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('score_mean',15.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('score_median',15.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('score_std',7.07106781186547550532e+00,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',7.85310236808734600782e+01,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('score_min',10.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('score_max',20.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',1.92400000000000014586e-03,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.034975,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('seconds',1.30071399871667381376e-03,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',188715008.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',0.0206918100011535,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('gain_mean',-4.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('gain_ci_low',-1.67062047361746941471e+01,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('gain_ci_high',8.70620473617469414762e+00,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('default_score_mean',19.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('jobs',4.0,1798565790752,'e588360430e449cab4197d936cf858b6',0,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('score_mean',29.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('score_median',29.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('score_std',5.65685424949238058189e+00,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',7.98248189446987765904e+01,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('score_min',25.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('score_max',33.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',3.31449999999999973809e-03,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.195656,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('seconds',3.47545029999309917911e-02,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',165609472.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('rank',1.0,1798565795587,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.score',33.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.005037,1798565794944,'ef1615cf180a41678a2ef99a976f5080',0,0);
INSERT INTO "metrics" VALUES('game.score',25.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565794944,'ef1615cf180a41678a2ef99a976f5080',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001592,1798565794944,'ef1615cf180a41678a2ef99a976f5080',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('score_mean',56.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('score_median',56.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('score_std',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',56.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',56.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('score_min',56.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('score_max',56.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',8.98484999999999839337e-02,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',3.951957,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('seconds',4.98857859984127571806e-02,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',175783936.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('rank',1.0,1798565795588,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.score',56.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.084411,1798565794754,'cf4e960cd089455ea564b31619e0a660',0,0);
INSERT INTO "metrics" VALUES('game.score',56.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565794754,'cf4e960cd089455ea564b31619e0a660',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.095286,1798565794754,'cf4e960cd089455ea564b31619e0a660',1,0);
INSERT INTO "metrics" VALUES('entries_ranked',2.0,1798565796177,'6d6bece74ab34e008a9d1294a87c685b',0,0);
INSERT INTO "metrics" VALUES('entries_failed',0.0,1798565796177,'6d6bece74ab34e008a9d1294a87c685b',0,0);
INSERT INTO "metrics" VALUES('games',4.0,1798565796177,'6d6bece74ab34e008a9d1294a87c685b',0,0);
INSERT INTO "metrics" VALUES('games_saved',0.0,1798565796177,'6d6bece74ab34e008a9d1294a87c685b',0,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('agent.restless','0,1','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "params" VALUES('engine.ghost_count','1,4','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "params" VALUES('agent','wanderer','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "params" VALUES('games','2','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "params" VALUES('engine.max_ticks','60','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "params" VALUES('agent','wanderer','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('agent.restless','0.0','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine','console','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.max_ticks','60','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.ghost_count','1','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.power_pills','True','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.lives','3','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.start_level','1','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.levels','0','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.pill_points','1','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.power_pill_points','0','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('engine.ghost_points','20','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('ghosts','course','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('maze','arcade1','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('heuristic','default','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('games','2','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('seed','0','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "params" VALUES('agent','wanderer','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('agent.restless','0.0','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine','console','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.max_ticks','60','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.ghost_count','4','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.power_pills','True','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.lives','3','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.start_level','1','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.levels','0','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.pill_points','1','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.power_pill_points','0','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('engine.ghost_points','20','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('ghosts','course','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('maze','arcade1','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('heuristic','default','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('games','2','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('seed','0','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "params" VALUES('agent','wanderer','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('agent.restless','1.0','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine','console','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.max_ticks','60','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.ghost_count','1','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.power_pills','True','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.lives','3','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.start_level','1','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.levels','0','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.pill_points','1','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.power_pill_points','0','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('engine.ghost_points','20','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('ghosts','course','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('maze','arcade1','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('heuristic','default','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('games','2','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('seed','0','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "params" VALUES('agent','wanderer','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('agent.restless','1.0','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine','console','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.max_ticks','60','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.ghost_count','4','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.power_pills','True','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.lives','3','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.start_level','1','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.levels','0','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.pill_points','1','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.power_pill_points','0','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('engine.ghost_points','20','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('ghosts','course','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('maze','arcade1','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('heuristic','default','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('games','2','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('seed','0','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "params" VALUES('agent.restless','interval(0.0,1.0)','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('agent','wanderer','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('tune.trials','2','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('tune.check_games','2','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('games','2','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('engine.max_ticks','60','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('tune.batch','4','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('tune.seed','0','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('tune.check_seed','1000000','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('tune.preset','tuned','e588360430e449cab4197d936cf858b6');
INSERT INTO "params" VALUES('agent','wanderer','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('agent.restless','0.5488','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine','console','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.max_ticks','60','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.ghost_count','4','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.power_pills','True','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.lives','3','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.start_level','1','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.levels','0','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.pill_points','1','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.power_pill_points','0','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('engine.ghost_points','20','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('ghosts','course','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('maze','arcade1','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('heuristic','default','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('games','2','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('seed','0','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "params" VALUES('agent','wanderer','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('agent.restless','0.7152','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine','console','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.max_ticks','60','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.ghost_count','4','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.power_pills','True','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.lives','3','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.start_level','1','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.levels','0','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.pill_points','1','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.power_pill_points','0','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('engine.ghost_points','20','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('ghosts','course','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('maze','arcade1','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('heuristic','default','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('games','2','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('seed','0','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "params" VALUES('agent','wanderer','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('agent.restless','0.5488','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine','console','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.max_ticks','60','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.ghost_count','4','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.power_pills','True','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.lives','3','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.start_level','1','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.levels','0','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.pill_points','1','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.power_pill_points','0','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('engine.ghost_points','20','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('ghosts','course','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('maze','arcade1','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('heuristic','default','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('games','2','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('seed','1000000','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "params" VALUES('agent','wanderer','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('agent.restless','0.5','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine','console','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.max_ticks','60','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.ghost_count','4','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.power_pills','True','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.lives','3','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.start_level','1','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.levels','0','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.pill_points','1','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.power_pill_points','0','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine.ghost_points','20','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('ghosts','course','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('maze','arcade1','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('heuristic','default','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('games','2','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('seed','1000000','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "params" VALUES('engine','console','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.max_ticks','60','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.ghost_count','4','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.power_pills','True','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.lives','3','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.start_level','1','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.levels','0','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.pill_points','1','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.power_pill_points','0','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('engine.ghost_points','20','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('ghosts','course','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('maze','arcade1','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('games','2','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('seed','0','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('tournament.max_games','400','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('tournament.alpha','0.05','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('tournament.import_seconds','30.0','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('tournament.move_seconds','10.0','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('tournament.memory_mb','2000','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('tournament.output_mb','10.0','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "params" VALUES('agent','wanderer','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('agent.restless','0.5','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine','console','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.max_ticks','60','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.ghost_count','4','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.power_pills','True','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.lives','3','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.start_level','1','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.levels','0','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.pill_points','1','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.power_pill_points','0','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('engine.ghost_points','20','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('ghosts','course','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('maze','arcade1','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('heuristic','default','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('games','2','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('seed','0','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "params" VALUES('agent','greedy','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine','console','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.max_ticks','60','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.ghost_count','4','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.power_pills','True','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.lives','3','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.start_level','1','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.levels','0','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.pill_points','1','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.power_pill_points','0','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('engine.ghost_points','20','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('ghosts','course','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('maze','arcade1','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('heuristic','default','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('games','2','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "params" VALUES('seed','0','cf4e960cd089455ea564b31619e0a660');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('9731e1daf4844888a46ad75957b2b18f','sweep agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60','UNKNOWN','','','unknown','FINISHED',1798565773095,1798565785356,'','active','file:///lab/outputs/artifacts/9731e1daf4844888a46ad75957b2b18f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('28242fb7b50e42a88c02d0b144bfc96d','agent.restless=0 engine.ghost_count=1','UNKNOWN','','','unknown','FINISHED',1798565781081,1798565783712,'','active','file:///lab/outputs/artifacts/28242fb7b50e42a88c02d0b144bfc96d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('90df89a7f0cd4d2e9e611efcd99c0b98','agent.restless=0 engine.ghost_count=4','UNKNOWN','','','unknown','FINISHED',1798565783873,1798565783942,'','active','file:///lab/outputs/artifacts/90df89a7f0cd4d2e9e611efcd99c0b98/artifacts',1,NULL);
INSERT INTO "runs" VALUES('aceb97f9583442e1aa44432ebaaba232','agent.restless=1 engine.ghost_count=1','UNKNOWN','','','unknown','FINISHED',1798565784131,1798565784159,'','active','file:///lab/outputs/artifacts/aceb97f9583442e1aa44432ebaaba232/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f36379bb73064f8383ca0281e0b69e1b','agent.restless=1 engine.ghost_count=4','UNKNOWN','','','unknown','FINISHED',1798565784300,1798565784345,'','active','file:///lab/outputs/artifacts/f36379bb73064f8383ca0281e0b69e1b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e588360430e449cab4197d936cf858b6','tuning agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60','UNKNOWN','','','unknown','FINISHED',1798565786845,1798565790752,'','active','file:///lab/outputs/artifacts/e588360430e449cab4197d936cf858b6/artifacts',1,NULL);
INSERT INTO "runs" VALUES('089ff915b73244c5bcab7ae86500dcbf','trial 0','UNKNOWN','','','unknown','FINISHED',1798565788867,1798565789302,'','active','file:///lab/outputs/artifacts/089ff915b73244c5bcab7ae86500dcbf/artifacts',1,NULL);
INSERT INTO "runs" VALUES('dc003fb451bd463fb42f1c555b9b4ea2','trial 1','UNKNOWN','','','unknown','FINISHED',1798565789444,1798565789463,'','active','file:///lab/outputs/artifacts/dc003fb451bd463fb42f1c555b9b4ea2/artifacts',1,NULL);
INSERT INTO "runs" VALUES('58af64b41dbb437ea38c207e4b4cbfc3','winner','UNKNOWN','','','unknown','FINISHED',1798565789816,1798565789838,'','active','file:///lab/outputs/artifacts/58af64b41dbb437ea38c207e4b4cbfc3/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3619cc4f3bdb4a8fafd0738e6ad6a5bf','default','UNKNOWN','','','unknown','FINISHED',1798565790001,1798565790027,'','active','file:///lab/outputs/artifacts/3619cc4f3bdb4a8fafd0738e6ad6a5bf/artifacts',1,NULL);
INSERT INTO "runs" VALUES('6d6bece74ab34e008a9d1294a87c685b','tournament of 2 on console arcade1','UNKNOWN','','','unknown','FINISHED',1798565791921,1798565796177,'','active','file:///lab/outputs/artifacts/6d6bece74ab34e008a9d1294a87c685b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ef1615cf180a41678a2ef99a976f5080','wanderer','UNKNOWN','','','unknown','FINISHED',1798565794944,1798565795587,'','active','file:///lab/outputs/artifacts/ef1615cf180a41678a2ef99a976f5080/artifacts',1,NULL);
INSERT INTO "runs" VALUES('cf4e960cd089455ea564b31619e0a660','greedy','UNKNOWN','','','unknown','FINISHED',1798565794754,1798565795588,'','active','file:///lab/outputs/artifacts/cf4e960cd089455ea564b31619e0a660/artifacts',1,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_tags (
	scorer_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT scorer_tag_pk PRIMARY KEY (scorer_id, "key"), 
	CONSTRAINT fk_scorer_tags_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('pacexp.id','d29b537a94dc4c17aa6b0ba6a731a0b4','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('pacexp.kind','sweep','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('version.python','3.11.7','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('version.numba','0.68.1','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('mlflow.runName','sweep agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('pacexp.id','18ed812865374f29a1ee235b3995425d','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('pacexp.kind','run','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/0','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('version.python','3.11.7','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('rules_version','1','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','9731e1daf4844888a46ad75957b2b18f','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=0 engine.ghost_count=1','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565783.7127728','28242fb7b50e42a88c02d0b144bfc96d');
INSERT INTO "tags" VALUES('pacexp.id','78ed869d8c6040e297f4022f477dacdd','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('pacexp.kind','run','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/1','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('version.python','3.11.7','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('version.numba','0.68.1','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('rules_version','1','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('mlflow.parentRunId','9731e1daf4844888a46ad75957b2b18f','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=0 engine.ghost_count=4','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565783.9425225','90df89a7f0cd4d2e9e611efcd99c0b98');
INSERT INTO "tags" VALUES('pacexp.id','87a684d1df9749618fc567176cf0a54c','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('pacexp.kind','run','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/2','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('version.python','3.11.7','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('version.numba','0.68.1','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('rules_version','1','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('mlflow.parentRunId','9731e1daf4844888a46ad75957b2b18f','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=1 engine.ghost_count=1','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565784.1599085','aceb97f9583442e1aa44432ebaaba232');
INSERT INTO "tags" VALUES('pacexp.id','5a38959f31814808bc820f4afd893149','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('pacexp.kind','run','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/3','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('version.python','3.11.7','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('version.numba','0.68.1','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('rules_version','1','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','9731e1daf4844888a46ad75957b2b18f','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=1 engine.ghost_count=4','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565784.3459582','f36379bb73064f8383ca0281e0b69e1b');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565785.356572','9731e1daf4844888a46ad75957b2b18f');
INSERT INTO "tags" VALUES('pacexp.id','7a7f796931624cdd9b4b50687a537470','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('pacexp.kind','tuning','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('version.python','3.11.7','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('version.numba','0.68.1','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('mlflow.runName','tuning agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('pacexp.id','6e55c4e330224a448d18fa4ee566608d','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('pacexp.kind','run','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/0','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('version.python','3.11.7','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('version.numba','0.68.1','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('rules_version','1','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('mlflow.parentRunId','e588360430e449cab4197d936cf858b6','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('mlflow.runName','trial 0','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565789.3023763','089ff915b73244c5bcab7ae86500dcbf');
INSERT INTO "tags" VALUES('pacexp.id','92ab57ea4cce4aeba5b73d2e54fdad66','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('pacexp.kind','run','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/1','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('version.python','3.11.7','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('version.numba','0.68.1','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('rules_version','1','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('mlflow.parentRunId','e588360430e449cab4197d936cf858b6','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('mlflow.runName','trial 1','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565789.4634798','dc003fb451bd463fb42f1c555b9b4ea2');
INSERT INTO "tags" VALUES('pacexp.id','5f6f0cea1e1642db9248c4034baf79b9','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('pacexp.kind','run','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/winner-of-2','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('version.python','3.11.7','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('version.numba','0.68.1','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('rules_version','1','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('mlflow.parentRunId','e588360430e449cab4197d936cf858b6','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('mlflow.runName','winner','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565789.8386145','58af64b41dbb437ea38c207e4b4cbfc3');
INSERT INTO "tags" VALUES('pacexp.id','1f10b38edf194b0a92e51a75b9d21951','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('pacexp.kind','run','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/default','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('version.python','3.11.7','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('version.numba','0.68.1','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('rules_version','1','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('mlflow.parentRunId','e588360430e449cab4197d936cf858b6','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('mlflow.runName','default','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565790.027003','3619cc4f3bdb4a8fafd0738e6ad6a5bf');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565790.7521415','e588360430e449cab4197d936cf858b6');
INSERT INTO "tags" VALUES('pacexp.id','055774d5732c4684b201631367256833','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('pacexp.kind','tournament','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('version.python','3.11.7','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('mlflow.runName','tournament of 2 on console arcade1','6d6bece74ab34e008a9d1294a87c685b');
INSERT INTO "tags" VALUES('pacexp.id','1cae22d593c94f98ad04d78017274823','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('pacexp.kind','run','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament/wanderer-3b331b','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('version.python','3.11.7','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('version.numba','0.68.1','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('rules_version','1','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6d6bece74ab34e008a9d1294a87c685b','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('mlflow.runName','wanderer','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565795.5871146','ef1615cf180a41678a2ef99a976f5080');
INSERT INTO "tags" VALUES('pacexp.id','c4dd72f5ef604650b3194c01db5262dc','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('pacexp.kind','run','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament/greedy-370aed','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('version.pacexp','0.1.0','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('version.python','3.11.7','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('version.numba','0.68.1','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('agent_hash','140f8b8fb8e4d9e3d1a9e80dfb40fc2af770fd1a998b760b89b61f96dab3ba19','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('rules_version','1','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6d6bece74ab34e008a9d1294a87c685b','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('mlflow.runName','greedy','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565795.5883927','cf4e960cd089455ea564b31619e0a660');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565796.1773384','6d6bece74ab34e008a9d1294a87c685b');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;
